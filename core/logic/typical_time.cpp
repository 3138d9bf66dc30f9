#include <nonet/logic/typical_time.h>

#include <nonet/logic/grade.h>

#include <cmath>

namespace nonet {

std::optional<double> typicalMinutes(const Grid &puzzle, const CancelToken &cancel)
{
    if (!puzzle.geometry().isClassic())
        return std::nullopt;
    double seconds = 0;
    for (const Step &step : solutionSteps(puzzle, Uniqueness::Known, cancel))
        seconds += step.rating * step.rating / 30.0;
    return seconds / 60;
}

int typicalMinutes(Level level)
{
    constexpr std::array<int, allLevels.size()> minutes{4, 6, 9, 14, 25, 60};
    return minutes[static_cast<std::size_t>(level)];
}

int wholeMinutes(double minutes)
{
    const int unit = minutes < 20 ? 1 : 5;
    return std::max(1, unit * static_cast<int>(std::lround(minutes / unit)));
}

} // namespace nonet

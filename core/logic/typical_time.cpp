#include <nonet/logic/typical_time.h>

#include "logic/solving_effort.h"

#include <algorithm>
#include <cmath>

namespace nonet {

std::optional<double> typicalMinutes(const Grid &puzzle, const CancelToken &cancel)
{
    if (!puzzle.geometry().isClassic())
        return std::nullopt;
    return detail::TimeModel().secondsFor(detail::effortOf(puzzle, cancel)) / 60;
}

int typicalMinutes(Level level)
{
    constexpr std::array<int, allLevels.size()> minutes{3, 5, 10, 13, 17, 30};
    return minutes[static_cast<std::size_t>(level)];
}

int wholeMinutes(double minutes)
{
    const int unit = minutes < 20 ? 1 : 5;
    return std::max(1, unit * static_cast<int>(std::lround(minutes / unit)));
}

} // namespace nonet

// Players everywhere compare these puzzles, so no result here may ever change. That is why this file uses
// neither the generator nor shuffled(), which are free to improve.

#include <nonet/generate/daily.h>

#include "generate/daily_stock.h"

#include <nonet/support/random.h>

#include <chrono>

namespace nonet {
namespace {

Grid storedDaily(Level level, int index)
{
    constexpr std::string_view separators = " \n";
    std::string_view text = detail::dailyStock(level);
    for (; index > 0; --index)
        text.remove_prefix(text.find_first_of(separators) + 1);
    text = text.substr(0, text.find_first_of(separators));

    Grid puzzle;
    const Cell last = puzzle.geometry().cellCount() - 1;
    for (Cell cell = 0; !text.empty();) {
        if (text[0] >= 'a') {
            cell += text[0] - 'a' + 1;
            text.remove_prefix(1);
        } else {
            puzzle.set(cell, text[0] - '0');
            puzzle.set(last - cell, text[1] - '0');
            ++cell;
            text.remove_prefix(2);
        }
    }
    return puzzle;
}

/// A permutation of rows or columns that keeps opposite lines opposite.
std::array<int, 9> balancedLines(Random &random)
{
    std::array outer{0, 1, 2};
    random.shuffle(outer);
    const int band = random.below(2) * 6;
    const int inner = 3 + random.below(2) * 2;
    std::array<int, 9> lines{band + outer[0], band + outer[1], band + outer[2], inner, 4};
    for (int line = 0; line < 4; ++line)
        lines[8 - line] = 8 - lines[line];
    return lines;
}

Grid disguisedDaily(const Grid &puzzle, Random &random)
{
    const std::array rows = balancedLines(random);
    const std::array columns = balancedLines(random);
    const bool transposed = random.below(2) == 1;
    std::array labels{1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(labels);

    Grid result;
    for (const Cell cell : puzzle.filledCells()) {
        const int row = rows[cell / 9];
        const int column = columns[cell % 9];
        result.set(transposed ? column * 9 + row : row * 9 + column, labels[puzzle[cell] - 1]);
    }
    return result;
}

} // namespace

Grid dailyPuzzle(int year, int month, int day, Level level, const CancelToken & /*cancel*/)
{
    const std::chrono::sys_days date(std::chrono::year(year) / month / day);
    const auto days = static_cast<std::int64_t>(date.time_since_epoch().count());
    const auto index =
        static_cast<int>((days % detail::dailyStockSize + detail::dailyStockSize) % detail::dailyStockSize);
    Random random = Random::forTask(static_cast<std::uint64_t>(level), static_cast<std::uint64_t>(days));
    return disguisedDaily(storedDaily(level, index), random);
}

} // namespace nonet

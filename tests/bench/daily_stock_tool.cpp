// Deals puzzles that lie well inside a level, and prints them as core/generate/stock/daily_stock.cpp holds
// them. That stock is frozen: this records how it was chosen, and would deal other puzzles after any change
// to the dealer.

#include "generate/daily_stock.h"

#include <nonet/board/shuffle.h>
#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>

#include <iostream>

namespace nonet {
namespace {

struct RatingRange {
    int lowest;
    int highest;
};

/// Away from the ends of each level, so that a better grader will still agree.
constexpr std::array<RatingRange, allLevels.size()> safeRatings{
    {{10, 12}, {15, 23}, {20, 36}, {42, 44}, {62, 73}, {83, 90}}};

/// In several disguises, because the order in which equal steps are met can move a rating.
bool isSafelyOf(Level level, const Grid &puzzle, Random &random)
{
    const auto [lowest, highest] = safeRatings[static_cast<std::size_t>(level)];
    for (int disguise = 0; disguise < 3; ++disguise) {
        const Grade found = grade(shuffled(puzzle, random));
        if (found.level != level || found.rating < lowest || found.rating > highest)
            return false;
    }
    return true;
}

std::string packedDaily(const Grid &puzzle)
{
    const std::string line = puzzle.toLine();
    std::string text;
    for (std::size_t cell = 0; cell <= line.size() / 2; ++cell) {
        if (line[cell] != '.')
            text += {line[cell], line[line.size() - 1 - cell]};
        else if (!text.empty() && text.back() >= 'a' && text.back() < 'z')
            ++text.back();
        else
            text += 'a';
    }
    return text;
}

void printDailyStock(Level level)
{
    Random random(static_cast<std::uint64_t>(level));
    for (int count = 0; count < detail::dailyStockSize;) {
        const auto puzzle = generate({.level = level, .symmetry = Symmetry::Rotate180}, random);
        if (puzzle && isSafelyOf(level, *puzzle, random))
            std::cout << packedDaily(*puzzle) << (++count % 2 == 0 ? '\n' : ' ');
    }
}

} // namespace
} // namespace nonet

int main(int argc, char **argv)
{
    const auto level = argc == 2 ? nonet::levelFromKey(argv[1]) : std::nullopt;
    if (!level) {
        std::cerr << "Usage: daily_stock_tool LEVEL\n";
        return 2;
    }
    nonet::printDailyStock(*level);
}

// Searches from scratch for classic puzzles with 17 and 18 clues, and prints each with its count.
// The stock in core/generate/stock/low_clue_stock.cpp is its output.

#include "generate/clue_walk.h"
#include "generate/random_solution.h"
#include "generate/thinning.h"

#include <nonet/logic/grade.h>

#include <cstdlib>
#include <iostream>

namespace nonet::detail {
namespace {

/// Walks down from a random puzzle, and prints the first with 18 clues and the first with 17, of `level` if
/// given. Puzzles of one walk are close relatives, so taking no more keeps the stock varied.
bool walkToSeventeen(std::optional<Level> level, Random &random)
{
    constexpr int fewestClues = 17;
    constexpr int steps = 20'000;
    Effort effort;
    const Orbits cells = orbitsOf(*Geometry::classic(), Symmetry::None);
    const Grid start =
        thinned(*randomSolution(Geometry::classic(), random, effort), cells, fewestClues, random, effort);
    ClueWalk walk(cells, fewestClues, random, effort);
    walk.add(start, start.filledCount());
    int nextToPrint = fewestClues + 1;
    for (int step = 0; step < steps && !walk.isExhausted(); ++step) {
        for (const Grid &puzzle : walk.step()) {
            const int clues = puzzle.filledCount();
            if (clues <= nextToPrint && (!level || grade(puzzle).level == level)) {
                std::cout << puzzle.toLine() << ' ' << clues << '\n' << std::flush;
                nextToPrint = clues - 1;
            }
            if (nextToPrint < fewestClues)
                return true;
            walk.add(puzzle, clues);
        }
    }
    return false;
}

} // namespace
} // namespace nonet::detail

int main(int argc, char **argv)
{
    const auto level = argc == 4 ? nonet::levelFromKey(argv[3]) : std::nullopt;
    if (argc != (level ? 4 : 3)) {
        std::cerr << "Usage: low_clue_tool SEED COUNT [LEVEL]\nStops after COUNT puzzles with 17 clues.\n";
        return 2;
    }
    const std::uint64_t seed = std::strtoull(argv[1], nullptr, 10);
    const long wanted = std::strtol(argv[2], nullptr, 10);
    for (long walk = 0, found = 0; found < wanted; ++walk) {
        nonet::Random random = nonet::Random::forTask(seed, walk);
        found += nonet::detail::walkToSeventeen(level, random) ? 1 : 0;
    }
}

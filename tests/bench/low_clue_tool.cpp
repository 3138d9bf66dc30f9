// Searches from scratch for classic puzzles with 17 and 18 clues, and prints each with its count.
// The stock in core/generate/low_clue_stock.cpp is its output.

#include "generate/clue_walk.h"
#include "generate/random_solution.h"
#include "generate/thinning.h"

#include <cstdlib>
#include <iostream>

namespace {

constexpr int fewestClues = 17;

/// Walks down from a random puzzle, and prints the first with 18 clues and the first with 17.
/// Puzzles of one walk are close relatives, so taking no more keeps the stock varied.
bool walkToSeventeen(nonet::Random &random)
{
    using namespace nonet;
    using namespace nonet::detail;
    constexpr int steps = 20'000;
    const CancelToken never;
    const Orbits cells = orbitsOf(*Geometry::classic(), Symmetry::None);
    const Grid start = thinned(*randomSolution(Geometry::classic(), random), cells, fewestClues, random);
    ClueWalk walk(cells, fewestClues, random, never);
    walk.add(start, start.filledCount());
    int nextToPrint = fewestClues + 1;
    for (int step = 0; step < steps && !walk.isExhausted(); ++step) {
        for (const Grid &puzzle : walk.step()) {
            const int clues = puzzle.filledCount();
            if (clues <= nextToPrint) {
                std::cout << puzzle.toLine() << ' ' << clues << '\n' << std::flush;
                nextToPrint = clues - 1;
            }
            if (clues == fewestClues)
                return true;
            walk.add(puzzle, clues);
        }
    }
    return false;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc != 3) {
        std::cerr << "Usage: low_clue_tool SEED COUNT\nStops after COUNT puzzles with 17 clues.\n";
        return 2;
    }
    const std::uint64_t seed = std::strtoull(argv[1], nullptr, 10);
    const long wanted = std::strtol(argv[2], nullptr, 10);
    for (long walk = 0, found = 0; found < wanted; ++walk) {
        nonet::Random random = nonet::Random::forTask(seed, walk);
        found += walkToSeventeen(random) ? 1 : 0;
    }
}

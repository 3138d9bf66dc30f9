#include "support/random_grids.h"
#include "support/solver_check.h"
#include "support/test_data.h"

#include <gtest/gtest.h>

namespace nonet::detail {
namespace {

ClassicOutcome solveEveryWay(const Grid &puzzle, std::uint64_t limit = 2)
{
    EXPECT_EQ(test::solverDisagreement(puzzle, limit), "");
    return solvePortably({puzzle, limit, nullptr, {}});
}

/// `clues` digits of a random solution.
Grid partOfASolution(Random &random, int clues)
{
    std::array<Grid, 1> found;
    while (test::solveGeneral(test::scatteredGrid(random, 9), 1, found) == 0) {
    }
    while (found[0].filledCount() > clues)
        found[0].set(random.below(81), 0);
    return found[0];
}

} // namespace

TEST(ClassicSolver, VectorsComeFirstAndPlainCodeLast)
{
    EXPECT_EQ(classicSolvers().back().name, "portable");
#if defined(__aarch64__)
    EXPECT_EQ(classicSolvers().front().name, "neon");
#elif defined(__EMSCRIPTEN__)
    EXPECT_EQ(classicSolvers().front().name, "wasm128");
#elif defined(__x86_64__) && defined(__linux__)
    if (__builtin_cpu_supports("avx2")) {
        EXPECT_TRUE(classicSolvers().front().name.starts_with("avx"));
    }
#endif
}

TEST(ClassicSolver, AgreesOnThePublicSets)
{
    for (const char *name : {"easy", "minimal", "17clue", "top1465", "hardest_11plus", "hardest_1106",
                             "multiple", "no_solution", "awkward"}) {
        const std::vector<Grid> puzzles = test::sharedPuzzles(name + std::string(".txt"));
        if (puzzles.empty())
            GTEST_SKIP() << "The public puzzle sets are missing.";
        for (std::size_t index = 0; index < puzzles.size(); index += 1 + puzzles.size() / 20)
            solveEveryWay(puzzles[index]);
    }
}

TEST(ClassicSolver, AgreesOnScatteredClues)
{
    Random random(1);
    std::array<int, 3> verdicts{};
    for (int round = 0; round < 400; ++round)
        ++verdicts[solveEveryWay(test::scatteredGrid(random, round % 40)).solutions];
    EXPECT_GT(verdicts[0], 50);
    EXPECT_GT(verdicts[2], 50);
}

TEST(ClassicSolver, AgreesOnCountsAndAfterOneWrongDigit)
{
    Random random(2);
    for (int round = 0; round < 220; ++round) {
        Grid puzzle = partOfASolution(random, 27 + round % 55);
        EXPECT_GT(solveEveryWay(puzzle, 200).solutions, 0U);
        puzzle.set(random.below(81), 1 + random.below(9));
        solveEveryWay(puzzle, 200);
    }
}

// Guess counts stand in for time. A change to them is a change of speed: measure it before pinning anew.
TEST(ClassicSolver, GridsThatHangOtherSolversTakeFewGuesses)
{
    const std::pair<const char *, ClassicOutcome> cases[] = {
        // Two shared links that froze a web app.
        {"001000000200000000003000000400000005005000600600000040007103000800000000009020000", {2, 29}},
        {"000007004000006003860200000509082000640000080000000700000000042010030000703000009", {1, 1}},
        // Among the slowest of millions of random sparse grids.
        {"....7.........5............7...6.2......8...6.6....3..........3...2...........6.2", {2, 365}},
        {".9...........1.63....63..1.8..9....1...5...................1.......6.............", {0, 270}},
    };
    for (const auto &[line, outcome] : cases) {
        const ClassicOutcome actual = solveEveryWay(test::grid(line));
        EXPECT_EQ(actual.solutions, outcome.solutions) << line;
        EXPECT_EQ(actual.guesses, outcome.guesses) << line;
    }
}

TEST(ClassicSolver, GuessesOnSparseGridsArePinned)
{
    Random random(3);
    std::uint64_t total = 0;
    for (int round = 0; round < 2000; ++round) {
        const Grid grid = test::sparseGrid(random);
        const std::uint64_t guesses = classicSolvers().front().solve({grid, 2, nullptr, {}}).guesses;
        EXPECT_LT(guesses, 500U) << grid.toLine();
        total += guesses;
    }
    EXPECT_EQ(total, 34115U);
}

TEST(ClassicSolver, GuessesOnTheHardSetsArePinned)
{
    for (const auto &[name, pinned] : {std::pair{"hardest_1106.txt", 43154U}, {"awkward.txt", 4624U}}) {
        const std::vector<Grid> puzzles = test::sharedPuzzles(name);
        if (puzzles.empty())
            GTEST_SKIP() << "The public puzzle sets are missing.";
        std::uint64_t total = 0;
        for (const Grid &puzzle : puzzles)
            total += classicSolvers().front().solve({puzzle, 2, nullptr, {}}).guesses;
        EXPECT_EQ(total, pinned) << name;
    }
}

TEST(ClassicSolver, RefusesEveryClashWithoutGuessing)
{
    for (const Cell cell : Geometry::classic()->cells()) {
        for (const Cell peer : Geometry::classic()->peers(cell)) {
            Grid puzzle;
            puzzle.set(cell, 1 + peer % 9);
            puzzle.set(peer, 1 + peer % 9);
            EXPECT_EQ(solveEveryWay(puzzle), ClassicOutcome{});
        }
    }
}

TEST(ClassicSolver, RefusesWhatIsNotADigit)
{
    for (const ClassicSolver &solver : classicSolvers()) {
        for (const Digit digit : {10, 16, 17, 129, 255}) {
            Grid puzzle;
            puzzle.set(80, digit);
            EXPECT_EQ(solver.solve({puzzle, 2, nullptr, {}}), ClassicOutcome{}) << solver.name;
        }
    }
}

} // namespace nonet::detail

#include "solve/classic_solver.h"
#include "solve/general_solver.h"
#include "support/random_grids.h"
#include "support/test_data.h"

#include <gtest/gtest.h>

namespace nonet::detail {
namespace {

/// Checks every instruction set against the general solver, and against each other guess for guess.
ClassicOutcome solveEveryWay(const Grid &puzzle, std::uint64_t limit = 2)
{
    SCOPED_TRACE(puzzle.toLine());
    std::array<Grid, 2> expected;
    const ClassicOutcome outcome = solvePortably({puzzle, limit, expected, {}});
    EXPECT_EQ(outcome.solutions, solveGeneral(puzzle, limit, {}));
    for (std::size_t index = 0; index < std::min<std::size_t>(outcome.solutions, 2); ++index)
        EXPECT_TRUE(expected[index].isSolved() && expected[index].contains(puzzle));
    EXPECT_TRUE(outcome.solutions < 2 || expected[0] != expected[1]);
    for (const ClassicSolver &solver : classicSolvers()) {
        std::array<Grid, 2> found;
        EXPECT_EQ(solver.solve({puzzle, limit, found, {}}), outcome) << solver.name;
        EXPECT_EQ(found, expected) << solver.name;
    }
    return outcome;
}

/// `clues` digits of a random solution.
Grid partOfASolution(Random &random, int clues)
{
    std::array<Grid, 1> found;
    while (solveGeneral(test::scatteredGrid(random, 9), 1, found) == 0) {
    }
    while (found[0].filledCount() > clues)
        found[0].set(random.below(81), 0);
    return found[0];
}

} // namespace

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
            EXPECT_EQ(solver.solve({puzzle, 2, {}, {}}), ClassicOutcome{}) << solver.name;
        }
    }
}

} // namespace nonet::detail

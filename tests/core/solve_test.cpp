#include "support/test_data.h"

#include <nonet/solve/solve.h>

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
#include <thread>

namespace nonet {

TEST(Solve, FindsTheOnlySolution)
{
    const Verdict verdict = solve(test::easyPuzzle());
    EXPECT_EQ(verdict.solutions, Solutions::One);
    EXPECT_EQ(verdict.solution, test::easySolution());
    EXPECT_EQ(solve(test::easySolution()).solution, test::easySolution());
}

TEST(Solve, GivesTwoDifferentSolutionsOnEveryGeometry)
{
    for (const GeometryPtr &geometry : test::sampleGeometries()) {
        const Verdict verdict = solve(Grid(geometry));
        ASSERT_EQ(verdict.solutions, Solutions::Several);
        EXPECT_EQ(verdict.solution.geometry(), *geometry);
        EXPECT_TRUE(verdict.solution.isSolved());
        EXPECT_TRUE(verdict.another.isSolved());
        EXPECT_NE(verdict.solution, verdict.another);
    }
}

TEST(Solve, ACellWithoutCandidatesMeansNoSolution)
{
    Grid grid;
    for (Cell cell = 0; cell < 8; ++cell)
        grid.set(cell, cell + 1);
    EXPECT_EQ(solve(grid).solutions, Solutions::Several);
    grid.set(80, 9);
    EXPECT_EQ(solve(grid).solutions, Solutions::None);
}

TEST(Solve, CountingStopsAtTheLimit)
{
    for (const std::uint64_t limit : {0, 1, 2, 1000})
        EXPECT_EQ(countSolutions(Grid(), limit), limit);
    EXPECT_EQ(countSolutions(test::easyPuzzle(), 0), 0U);
    EXPECT_EQ(countSolutions(test::easyPuzzle(), 1000), 1U);
    EXPECT_EQ(countSolutions(Grid(*Geometry::boxed(4)), 1000), 288U);
}

TEST(Solve, CountsMatchThePublishedOnes)
{
    std::ifstream file(test::sharedPath("puzzles/solution_counts.txt"));
    if (!file)
        GTEST_SKIP() << "The public puzzle sets are missing.";
    for (std::string line; std::getline(file, line);) {
        std::string puzzle;
        std::uint64_t count = 0;
        ASSERT_TRUE(std::istringstream(line) >> puzzle >> count);
        EXPECT_EQ(countSolutions(test::grid(puzzle), count + 1), count) << puzzle;
    }
}

TEST(Solve, CancellingEndsACountBeforeItsLimit)
{
    constexpr std::uint64_t limit = 1'000'000;
    const CancelToken cancel = CancelToken::cancellable();
    cancel.cancel();
    for (const GeometryPtr &geometry : {Geometry::classic(), *Geometry::diagonal(9)})
        EXPECT_LT(countSolutions(Grid(geometry), limit, cancel), limit);
    EXPECT_EQ(countSolutions(Grid(), limit), limit);
}

TEST(Solve, ABudgetGivesTheWholeVerdictOrNone)
{
    const Grid empty(*Geometry::diagonal(9));
    EXPECT_FALSE(solveWithin(empty, 3));
    EXPECT_EQ(solveWithin(empty, 100'000).value().another, solve(empty).another);
    EXPECT_EQ(solveWithin(test::easyPuzzle(), 0).value().solution, test::easySolution());
}

#ifndef __EMSCRIPTEN__ // The site has no threads.
TEST(Solve, ThreadsDoNotDisturbEachOther)
{
    const auto solveRepeatedly = [](Digit corner) {
        Grid grid;
        grid.set(0, corner);
        const Grid first = solve(grid).solution;
        for (int round = 0; round < 300; ++round)
            ASSERT_EQ(solve(grid).solution, first);
    };
    std::thread other(solveRepeatedly, 1);
    solveRepeatedly(2);
    other.join();
}
#endif

} // namespace nonet

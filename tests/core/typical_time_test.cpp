#include "support/ranks.h"
#include "support/timed_puzzles.h"

#include <nonet/board/shuffle.h>
#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>
#include <nonet/logic/typical_time.h>

#include <gtest/gtest.h>

namespace nonet {
namespace {

TEST(TypicalTime, RanksPuzzlesAsPeopleDo)
{
    const std::vector<test::TimedPuzzle> timed = test::timedPuzzles();
    if (timed.empty() || test::brief())
        GTEST_SKIP() << "It needs the public set of people's times, and a few seconds";
    std::vector<double> estimated;
    std::vector<double> actual;
    for (const auto &[puzzle, seconds] : timed) {
        estimated.push_back(typicalMinutes(puzzle).value_or(0));
        actual.push_back(seconds);
    }
    EXPECT_GE(test::spearman(estimated, actual), 0.68);
}

TEST(TypicalTime, HardlyDependsOnHowAPuzzleIsDisguised)
{
    Random random(1);
    const double minutes = typicalMinutes(test::easyPuzzle()).value_or(0);
    EXPECT_GT(minutes, 1);
    for (int turn = 0; turn < 5; ++turn)
        EXPECT_NEAR(typicalMinutes(shuffled(test::easyPuzzle(), random)).value_or(0), minutes, minutes / 10);
}

TEST(TypicalTime, IsKnownOnlyForTheClassicBoard)
{
    EXPECT_EQ(typicalMinutes(test::easySolution()), 0.0);
    EXPECT_EQ(typicalMinutes(Grid(*Geometry::boxed(4))), std::nullopt);
    EXPECT_EQ(typicalMinutes(Grid(*Geometry::diagonal(9))), std::nullopt);
}

TEST(TypicalTime, ATypicalDealKeepsItsLevelAndAvoidsItsOutliers)
{
    for (const Level level : {Level::Beginner, Level::Easy, Level::Medium, Level::Hard}) {
        Random random(2);
        for (int deal = 0; deal < (test::brief() ? 2 : 10); ++deal) {
            const Grid puzzle = *generate({.level = level, .typical = true}, random);
            EXPECT_EQ(grade(puzzle).level, level);
            EXPECT_NEAR(typicalMinutes(puzzle).value_or(0) / typicalMinutes(level), 1, 0.26) << key(level);
        }
    }
}

TEST(TypicalTime, IsShownInRoundFigures)
{
    EXPECT_EQ(wholeMinutes(0.1), 1);
    EXPECT_EQ(wholeMinutes(8.6), 9);
    EXPECT_EQ(wholeMinutes(23), 25);
}

} // namespace
} // namespace nonet

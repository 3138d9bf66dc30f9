#include "support/rated_puzzles.h"
#include "support/step_checks.h"

#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>
#include <nonet/solve/solve.h>

#include <gtest/gtest.h>

namespace nonet {
namespace {

bool fallsToSingles(const Grid &puzzle)
{
    Candidates board(puzzle);
    while (true) {
        auto step = findStep(board, Technique::HiddenSingle);
        if (!step)
            step = findStep(board, Technique::NakedSingle);
        if (!step)
            return board.digits().isFull();
        apply(*step, board);
    }
}

} // namespace

TEST(Technique, KeysRoundTrip)
{
    for (const Technique technique : allTechniques())
        EXPECT_EQ(techniqueFromKey(key(technique)), technique);
    EXPECT_EQ(key(Technique::XyWing), "xy-wing");
    EXPECT_FALSE(techniqueFromKey("guessing"));
}

TEST(Grade, LevelsHaveTheirBounds)
{
    EXPECT_EQ(levelOf(12, true), Level::Beginner);
    EXPECT_EQ(levelOf(15, true), Level::Easy);
    EXPECT_EQ(levelOf(17, false), Level::Medium);
    EXPECT_EQ(levelOf(39, false), Level::Medium);
    EXPECT_EQ(levelOf(40, false), Level::Hard);
    EXPECT_EQ(levelOf(50, false), Level::Expert);
    EXPECT_EQ(levelOf(79, false), Level::Expert);
    EXPECT_EQ(levelOf(80, false), Level::Extreme);
}

TEST(Grade, SinglesSolveAnEasyPuzzle)
{
    EXPECT_EQ(grade(test::easyPuzzle()), (Grade{12, Level::Beginner, Technique::HiddenSingle, true}));
    Grid nearlyFull = test::easySolution();
    nearlyFull.set(40, 0);
    EXPECT_EQ(grade(nearlyFull), (Grade{10, Level::Beginner, Technique::LastCell, true}));
}

TEST(Grade, AgreesWithTheStepsAndWithItsBoundedForm)
{
    Random random(17);
    for (int i = 0; i < 80; ++i) {
        const Grid puzzle = *generate({.clues = 25, .symmetry = Symmetry::None}, random);
        SCOPED_TRACE(puzzle.toLine());
        const Grade graded = grade(puzzle);
        const Step hardest = std::ranges::max(solutionSteps(puzzle), {}, &Step::rating);
        EXPECT_EQ(graded.rating, hardest.rating);
        EXPECT_EQ(graded.hardest, hardest.technique);
        for (const Level limit : std::span(allLevels).first(allLevels.size() - 1))
            EXPECT_EQ(gradeUpTo(puzzle, limit), graded.level <= limit ? std::optional(graded) : std::nullopt);
        EXPECT_EQ(graded.level <= Level::Easy, fallsToSingles(puzzle));
    }
}

TEST(Grade, FollowsSukakuExplainerSoundlyOnASample)
{
    std::vector<test::RatedPuzzle> puzzles = test::ratedPuzzles();
    if (puzzles.empty())
        GTEST_SKIP() << "No public data";
    Random(19).shuffle(puzzles);
    puzzles.resize(100);
    int close = 0;
    for (const auto &[puzzle, rating] : puzzles) {
        const Grid solution = solve(puzzle).solution;
        Candidates board(puzzle);
        int hardest = 0;
        for (const Step &step : solutionSteps(puzzle)) {
            ASSERT_TRUE(test::isSound(step, board, solution)) << puzzle.toLine();
            apply(step, board);
            hardest = std::max(hardest, step.rating);
        }
        EXPECT_EQ(board.digits(), solution);
        close += std::abs(hardest - rating) <= 1 ? 1 : 0;
    }
    EXPECT_GE(close, 85);
}

TEST(Grade, StopsWhereThereAreSeveralSolutionsOrNone)
{
    Grid clashing = test::easyPuzzle();
    clashing.set(2, 5);
    Grid deadEnd = test::easyPuzzle();
    deadEnd.set(2, 1);
    for (const Grid &puzzle : {Grid(), clashing, deadEnd}) {
        EXPECT_FALSE(grade(puzzle).solved);
        EXPECT_EQ(grade(puzzle).level, Level::Extreme);
        EXPECT_FALSE(gradeUpTo(puzzle, Level::Expert));
    }
}

TEST(Grade, StopsWhenCancelled)
{
    const CancelToken cancel = CancelToken::cancellable();
    cancel.cancel();
    EXPECT_FALSE(grade(test::easyPuzzle(), cancel).solved);
    EXPECT_TRUE(solutionSteps(test::easyPuzzle(), Uniqueness::Known, cancel).empty());
}

} // namespace nonet

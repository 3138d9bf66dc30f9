#include "support/mixed_boards.h"
#include "support/modern_boards.h"
#include "support/step_checks.h"
#include "support/test_data.h"

#include <nonet/game/stride.h>
#include <nonet/logic/all_steps.h>
#include <nonet/logic/grade.h>

#include <gtest/gtest.h>

#include <set>

namespace nonet {
namespace {

Grid puzzleWithChains()
{
    return test::grid("300080900000201370005006000000400038800000002420000050000009000980000507572000090");
}

/// Where the steps up to that level end.
Position stuckAbove(Level level)
{
    return solveUpTo(Position(puzzleWithChains()), solve(puzzleWithChains()), level).position;
}

auto findingOf(const Step &step)
{
    return std::tuple(step.technique, step.placements, step.eliminations);
}

/// Returns how many there are.
std::size_t expectSoundDistinctAndInOrder(const Candidates &board, const Grid &solution,
                                          Uniqueness uniqueness)
{
    const std::vector<Step> steps = allSteps(board, uniqueness);
    std::set<decltype(findingOf({}))> seen;
    for (const Step &step : steps) {
        EXPECT_TRUE(test::isSound(step, board, solution)) << key(step.technique);
        EXPECT_TRUE(seen.insert(findingOf(step)).second) << key(step.technique);
    }
    EXPECT_TRUE(std::ranges::is_sorted(steps, {}, &Step::rating));
    if (const std::optional<Step> next = nextStep(board, uniqueness)) {
        EXPECT_TRUE(seen.contains(findingOf(*next))) << key(next->technique);
    }
    return steps.size();
}

TEST(AllSteps, AreSoundDistinctAndInOrder)
{
    const Candidates board = candidatesOf(stuckAbove(Level::Medium));
    EXPECT_GT(expectSoundDistinctAndInOrder(board, solve(puzzleWithChains()).solution, Uniqueness::Known),
              20U);
}

TEST(AllSteps, WorkOnEveryKindOfBoard)
{
    Random random(19);
    std::vector<Grid> solutions;
    for (const test::BoardRecipe &recipe : test::everyRecipe()) {
        if (recipe.size <= 6)
            solutions.push_back(test::solvedBoard(recipe, random));
    }
    for (int count = 0; count < 4; ++count)
        solutions.push_back(test::solvedModernBoard(6, test::randomKinds(random), 3, random));
    for (const Grid &solution : solutions) {
        const Candidates board(test::partOf(solution, 45, random));
        EXPECT_GT(expectSoundDistinctAndInOrder(board, solution, Uniqueness::Unknown), 0U);
    }
}

TEST(AllSteps, LoseNoConclusionOfAnyTechnique)
{
    const Candidates board = candidatesOf(stuckAbove(Level::Medium));
    std::set<std::pair<std::vector<Candidate>, std::vector<Candidate>>> listed;
    for (const Step &step : allSteps(board, Uniqueness::Known))
        listed.emplace(step.placements, step.eliminations);
    for (const Technique technique : allTechniques()) {
        if (baseRating(technique) >= baseRating(Technique::DynamicForcingChain))
            continue;
        forEachStep(board, technique, [&](const Step &step) {
            EXPECT_TRUE(listed.contains({step.placements, step.eliminations})) << key(technique);
            return true;
        });
    }
}

TEST(AllSteps, LeaveOutWhatIsSwitchedOffAndNameAChainOnce)
{
    const Candidates board = candidatesOf(stuckAbove(Level::Hard));
    const auto aicsWithout = [&](Technique first, Technique second) {
        const TechniqueSet off =
            TechniqueSet::of(Family::ForcingChains)
            | TechniqueSet::where([&](Technique each) { return each == first || each == second; });
        const std::vector<Step> steps = allSteps(board, Uniqueness::Known, off);
        EXPECT_TRUE(
            std::ranges::none_of(steps, [&](const Step &step) { return off.contains(step.technique); }));
        return std::ranges::count(steps, Technique::Aic, &Step::technique);
    };
    EXPECT_LT(aicsWithout(Technique::Bug, Technique::Colouring),
              aicsWithout(Technique::XyChain, Technique::WWing));
}

TEST(SwitchedOff, HintsUseSuchATechniqueOnlyWhereNoOtherGoesOn)
{
    const Position position = stuckAbove(Level::Easy);
    const Verdict verdict = solve(position.givens);
    TechniqueSet off;
    for (int round = 0; round < 4; ++round) {
        const Hint hint = nextHintWithout(position, verdict, off, {});
        ASSERT_EQ(hint.kind, HintKind::Step);
        ASSERT_FALSE(off.contains(hint.step.technique));
        off.insert(hint.step.technique);
    }
    off = TechniqueSet::where([](Technique technique) { return family(technique) != Family::Singles; });
    EXPECT_EQ(findingOf(nextHintWithout(position, verdict, off, {}).step),
              findingOf(nextHint(position, verdict).step));
}

TEST(Footing, NamesAMistakeAndTrustsNotesOnlyAmongSeveralSolutions)
{
    Position position(test::easyPuzzle());
    const Cell cell = Candidates(position.givens).emptyCells().first();
    const Digit truth = test::easySolution()[cell];
    const Verdict verdict = solve(position.givens);
    EXPECT_FALSE(footingOf(position, verdict).obstacle);
    position.notes[cell] = position.givens.geometry().digits() - DigitSet{truth};
    EXPECT_EQ(footingOf(position, verdict).obstacle.value().kind, HintKind::LostNote);
    position.entries.set(cell, truth % 9 + 1);
    const Stride refused = placeAllSingles(position, verdict);
    EXPECT_EQ(refused.obstacle.value().kind, HintKind::WrongEntry);
    EXPECT_EQ(refused.position, position);

    Position open{Grid()};
    open.notes[0] = open.notes[1] = {8, 9};
    const Footing footing = footingOf(open, solve(open.givens));
    EXPECT_FALSE(footing.obstacle);
    EXPECT_EQ(footing.uniqueness, Uniqueness::Unknown);
    EXPECT_EQ(footing.board[1], (DigitSet{8, 9}));
}

TEST(Stride, EndsAtTheFirstStepAboveItsLevel)
{
    const Grid solution = solve(puzzleWithChains()).solution;
    for (const Level level : allLevels) {
        const Candidates board = candidatesOf(stuckAbove(level));
        EXPECT_TRUE(solution.contains(board.digits()));
        EXPECT_EQ(board.digits().isFull(), level >= grade(puzzleWithChains()).level) << key(level);
        for (const Technique technique : allTechniques()) {
            if (level > Level::Beginner && typicalLevel(technique) <= level && !board.digits().isFull()) {
                EXPECT_FALSE(findStep(board, technique)) << key(level) << ' ' << key(technique);
            }
        }
    }
}

TEST(Stride, SinglesWriteDigitsAndNoNotes)
{
    const Position start(puzzleWithChains());
    const Stride stride = placeAllSingles(start, solve(start.givens));
    EXPECT_GT(stride.steps, 0);
    EXPECT_EQ(stride.position.entries.filledCount(), stride.steps);
    EXPECT_EQ(stride.position.notes, start.notes);
    EXPECT_EQ(placeAllSingles(stride.position, solve(start.givens)).steps, 0);
}

} // namespace
} // namespace nonet

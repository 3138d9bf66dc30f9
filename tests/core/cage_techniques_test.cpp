#include "generate/practice_stock.h"
#include "support/test_data.h"

#include <nonet/board/shuffle.h>
#include <nonet/game/practice.h>
#include <nonet/logic/grade.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

namespace nonet {
namespace {

using enum Technique;

Candidates cagedBoard(int size, std::vector<Cage> cages, const std::map<Cell, DigitSet> &cells = {})
{
    Candidates board{Grid(*Geometry::make({.size = size, .cages = std::move(cages)}))};
    for (const auto &[cell, digits] : cells) {
        for (const Digit digit : board[cell] - digits)
            board.remove({cell, digit});
    }
    return board;
}

Candidates afterStep(Candidates board, Technique technique)
{
    apply(findStep(board, technique).value(), board);
    return board;
}

} // namespace

TEST(CageTechniques, TheLastCellTakesWhatIsLeftOfTheSum)
{
    Candidates board = cagedBoard(9, {{{0, 1, 2}, 15}});
    board.place({0, 2});
    EXPECT_FALSE(findStep(board, CageLastCell));
    board.place({2, 9});
    EXPECT_EQ(afterStep(board, CageLastCell).digits()[1], 4);
}

TEST(CageTechniques, CombinationsFollowTheSizeAndTheWrittenDigits)
{
    EXPECT_EQ(afterStep(cagedBoard(6, {{{0, 1}, 10}}), UniqueCombination)[0], (DigitSet{4, 6}));
    EXPECT_EQ(afterStep(cagedBoard(16, {{{0, 1}, 30}}), UniqueCombination)[0], (DigitSet{14, 16}));
    EXPECT_FALSE(findStep(cagedBoard(9, {{{0, 1}, 10}}), UniqueCombination));
    EXPECT_FALSE(findStep(cagedBoard(9, {{{0, 1, 2}, 15}}), CageCombinations));

    Candidates board = cagedBoard(9, {{{0, 1, 2}, 10}});
    board.place({0, 1});
    EXPECT_EQ(afterStep(board, CageCombinations)[1], (DigitSet{2, 3, 4, 5, 6, 7}));
}

TEST(CageTechniques, LayoutsTakeEachCellsCandidatesIntoAccount)
{
    const Candidates board = cagedBoard(9, {{{0, 1}, 10}}, {{0, {1, 3, 5}}});
    EXPECT_EQ(findStep(board, CageLayouts).value().sums.layouts,
              (std::vector<std::vector<Digit>>{{1, 9}, {3, 7}}));
    EXPECT_EQ(afterStep(board, CageLayouts)[0], (DigitSet{1, 3}));
    EXPECT_EQ(afterStep(board, CageLayouts)[1], (DigitSet{7, 9}));
}

TEST(CageTechniques, ACagePointsOnlyWithADigitOfEveryCombination)
{
    const Candidates after = afterStep(cagedBoard(9, {{{2, 3, 4}, 8}}), CagePointing);
    EXPECT_EQ(after.cellsWith(1, after.geometry().rows()[0]), (CellSet{2, 3, 4}));
    EXPECT_TRUE(after.contains({12, 1}));
    EXPECT_FALSE(findStep(cagedBoard(9, {{{2, 3, 4}, 9}}), CagePointing));
}

TEST(CageTechniques, ACageThatHasAllOfADigitsPlacesMustHoldIt)
{
    Candidates board = cagedBoard(9, {{{0, 1, 10}, 13}});
    for (Cell cell = 2; cell < 9; ++cell) {
        EXPECT_FALSE(findStep(board, CageClaiming));
        board.remove({cell, 9});
    }
    EXPECT_EQ(afterStep(board, CageClaiming)[0], (DigitSet{1, 3, 9}));
    EXPECT_EQ(afterStep(board, CageClaiming)[10], (DigitSet{1, 3}));
}

TEST(CageTechniques, ACombinationClashesOnlyWithACageThatSeesIt)
{
    EXPECT_EQ(afterStep(cagedBoard(9, {{{0, 1}, 6}, {{4, 5}, 5}}), ClashingCombination)[0]
                  & (DigitSet{1, 2, 4, 5}),
              (DigitSet{1, 5}));
    EXPECT_FALSE(findStep(cagedBoard(9, {{{0, 1}, 6}, {{4, 13}, 5}}), ClashingCombination));
}

TEST(CageTechniques, TheRuleOf45IsARuleOf21OnSixBySixAndNeedsNoFullCover)
{
    EXPECT_EQ(afterStep(cagedBoard(6, {{{0, 1, 2}, 7}, {{3, 4}, 9}}), Innie).digits()[5], 5);
    EXPECT_EQ(afterStep(cagedBoard(6, {{{0, 1, 2}, 7}, {{3, 4, 5, 11}, 16}}), Outie).digits()[11], 2);
    EXPECT_FALSE(findStep(cagedBoard(6, {{{0, 1}, 7}, {{3, 4, 5, 11}, 16}}), Outie));
}

TEST(CageTechniques, NeighbouringHousesAddUpTogetherAndAreRatedHigher)
{
    const Step step = findStep(cagedBoard(4, {{{0, 4}, 4}, {{1, 5, 6}, 7}, {{2, 3}, 7}}), Innie).value();
    EXPECT_EQ(step.houses, (std::vector{0, 1}));
    EXPECT_EQ(step.placements, (std::vector<Candidate>{{7, 2}}));
    EXPECT_GT(step.rating, baseRating(Innie));
}

TEST(CageTechniques, OutiesThatDoNotSeeEachOtherMayRepeatADigit)
{
    // They stick out of the first box at r1c4 and r3c1, and make 2.
    const Candidates after = afterStep(cagedBoard(6, {{{0, 1, 2, 3}, 12}, {{6, 7, 8, 12}, 11}}), OutieSum);
    EXPECT_EQ(after[3], DigitSet{1});
    EXPECT_EQ(after[12], DigitSet{1});
    // Innies of one house cannot.
    EXPECT_EQ(afterStep(cagedBoard(6, {{{0, 1, 2, 3}, 17}}), InnieSum)[4], (DigitSet{1, 3}));
}

TEST(CageTechniques, ADifferenceBoundsBothTheInnieAndTheOutie)
{
    const Candidates after =
        afterStep(cagedBoard(6, {{{0, 1}, 3}, {{2, 3, 4, 8}, 14}}), InnieOutieDifference);
    EXPECT_EQ(after[5], (DigitSet{5, 6}));
    EXPECT_EQ(after[8], (DigitSet{1, 2}));
}

TEST(CageTechniques, AForcingChainFollowsTheSums)
{
    // A 1 in r1c1 makes r1c4 a 2, and then both cages need a 6 in the second row.
    const Candidates board =
        cagedBoard(6, {{{0, 6}, 7}, {{3, 9}, 8}}, {{0, {1, 3}}, {6, {4, 6}}, {3, {1, 2}}, {9, {5, 6}}});
    bool refuted = false;
    forEachStep(board, DynamicForcingChain, [&](const Step &step) {
        refuted =
            step.eliminations == std::vector<Candidate>{{0, 1}}
            && std::ranges::any_of(step.links, [](const Link &link) { return link.pattern == CageLayouts; });
        return !refuted;
    });
    EXPECT_TRUE(refuted);
}

TEST(CageTechniques, ACageWithNoWayToItsSumBreaksTheBoard)
{
    EXPECT_FALSE(cagedBoard(9, {{{0, 1}, 10}}, {{0, {1, 5}}, {1, {5, 9}}}).isBroken());
    EXPECT_TRUE(cagedBoard(9, {{{0, 1}, 10}}, {{0, {1, 9}}, {1, {5, 8}}}).isBroken());
    Candidates full = cagedBoard(9, {{{0, 1}, 10}});
    full.place({0, 1});
    full.place({1, 2});
    EXPECT_TRUE(full.isBroken());
    EXPECT_FALSE(nextStep(full));
}

TEST(CageTechniques, EveryStoredKillerShowsItsTechniqueAndIsGradedByItsSteps)
{
    Random random(1);
    for (const detail::PracticeKiller &killer : detail::practiceKillers()) {
        if (test::brief() && random.below(10) != 0)
            continue;
        SCOPED_TRACE(killer.cages);
        const std::vector<Step> steps = solutionSteps(killer.puzzle());
        EXPECT_GT(std::ranges::count(steps, techniqueFromKey(killer.technique).value(), &Step::technique), 0);
        EXPECT_EQ(solve(killer.puzzle()).solutions, Solutions::One);

        const Grade graded = grade(killer.puzzle());
        EXPECT_TRUE(graded.solved);
        EXPECT_EQ(graded.rating, std::ranges::max(steps, {}, &Step::rating).rating);
        EXPECT_EQ(grade(shuffled(killer.puzzle(), random)).level, graded.level);
        for (const Level limit : allLevels)
            EXPECT_EQ(gradeUpTo(killer.puzzle(), limit).has_value(), graded.level <= limit);
    }
}

} // namespace nonet

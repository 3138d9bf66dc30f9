#include "generate/fingerprint.h"
#include "generate/practice_stock.h"
#include "support/test_data.h"

#include <nonet/game/technique_dealer.h>
#include <nonet/logic/grade.h>

#include <gtest/gtest.h>

#include <algorithm>

namespace nonet {
namespace {

TEST(TechniqueDealer, DealsDifferentPuzzlesThatUseTheTechnique)
{
    for (const auto &[technique, kind] : {std::pair(Technique::XyWing, BoardKind()),
                                          {Technique::Innie, {6, Variant::Killer}},
                                          {Technique::Thermometer, {6, Variant::Modern}}}) {
        EXPECT_EQ(whyNotDealt(technique, kind), std::nullopt) << key(technique);
        TechniqueDealer dealer(technique, kind, 1);
        for (int index = 0; index < 3; ++index) {
            const auto deal = dealer.next();
            ASSERT_TRUE(deal) << key(technique);
            const Grid &puzzle = deal->exercise.position.givens;
            EXPECT_EQ(kindOf(puzzle.geometry()), kind);
            EXPECT_EQ(deal->twin, std::nullopt);
            EXPECT_EQ(deal->exercise.hint.step.technique, technique);
            EXPECT_GT(std::ranges::count(solutionSteps(puzzle), technique, &Step::technique), 0);
        }
    }
}

TEST(TechniqueDealer, NamesEveryRepeat)
{
    // The smallest board has few puzzles that truly differ.
    TechniqueDealer dealer(Technique::HiddenSingle, {4}, 1);
    std::vector<std::uint64_t> prints;
    int twins = 0;
    for (int index = 0; index < 300; ++index) {
        const auto deal = dealer.next();
        ASSERT_TRUE(deal);
        const std::uint64_t print = detail::fingerprint(deal->exercise.position.givens);
        const auto earlier = std::ranges::find(prints, print);
        EXPECT_EQ(deal->twin,
                  earlier == prints.end() ? std::nullopt : std::optional<int>(earlier - prints.begin()));
        twins += deal->twin ? 1 : 0;
        prints.push_back(print);
    }
    EXPECT_GT(twins, 0);
}

TEST(TechniqueDealer, UsesUpTheStockBeforeItRepeats)
{
    // No search finds a nested chain.
    constexpr Technique rare = Technique::NestedForcingChain;
    const auto stocked =
        std::ranges::count(detail::nestedStock(), key(rare), &detail::PracticePuzzle::technique);
    TechniqueDealer dealer(rare, {}, 1);
    for (int index = 0; index < stocked + 2; ++index) {
        const auto deal = dealer.next();
        ASSERT_TRUE(deal);
        EXPECT_EQ(deal->exercise.hint.step.technique, rare);
        EXPECT_EQ(deal->twin.has_value(), index >= stocked);
    }
}

TEST(TechniqueDealer, SaysWhatCannotBeDealt)
{
    EXPECT_EQ(whyNotDealt(Technique::Innie, {}), DealError::TechniqueNotOnBoard);
    EXPECT_EQ(whyNotDealt(Technique::UniqueRectangle, {9, Variant::Thermo}), DealError::TechniqueNotOnBoard);
    EXPECT_EQ(whyNotDealt(Technique::Arrow, {9, Variant::Thermo}), DealError::TechniqueNotOnBoard);
    EXPECT_EQ(whyNotDealt(Technique::XWing, {4}), DealError::LevelOutOfReach);
    EXPECT_EQ(TechniqueDealer(Technique::XWing, {4}, 1).next().error(), DealError::LevelOutOfReach);
    const CancelToken cancel = CancelToken::cancellable();
    cancel.cancel();
    EXPECT_EQ(TechniqueDealer(Technique::XWing, {}, 1).next(cancel).error(), DealError::Cancelled);
}

TEST(ExerciseAbout, IsTheHardestStepOrTheNextOne)
{
    Random random(1);
    const Exercise wing = exampleExercise(Technique::XyWing, random);
    const Position start(wing.position.givens);
    const Verdict verdict = solve(start.givens);
    EXPECT_EQ(exerciseAbout(start, verdict, {})->hint.step.rating, grade(start.givens).rating);
    EXPECT_EQ(exerciseAbout(start, verdict, Technique::XyWing)->position, wing.position);
    EXPECT_EQ(exerciseAbout(wing.position, verdict, {})->hint.step.eliminations, wing.hint.step.eliminations);
    EXPECT_FALSE(exerciseAbout(start, verdict, Technique::Innie));

    Position mistaken = wing.position;
    const Cell cell = wing.hint.candidates.emptyCells().first();
    mistaken.notes[cell].erase(verdict.solution[cell]);
    EXPECT_FALSE(exerciseAbout(mistaken, verdict, {}));
}

} // namespace
} // namespace nonet

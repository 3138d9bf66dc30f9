// The techniques that are off the ladder. techniques_test.cpp checks their soundness with all the others.

#include "generate/practice_stock.h"
#include "support/step_checks.h"
#include "support/test_data.h"

#include <nonet/game/practice.h>
#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>
#include <nonet/logic/ladder.h>

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace nonet {
namespace {

using Victims = std::vector<Candidate>;

/// An empty board on which some cells, written as 35 for r3c5, have only the given candidates.
Candidates narrowedTo(const std::map<int, DigitSet> &cells)
{
    Candidates board;
    for (const auto &[name, digits] : cells) {
        const Cell cell = (name / 10 - 1) * 9 + name % 10 - 1;
        for (const Digit digit : board[cell] - digits)
            board.remove({cell, digit});
    }
    return board;
}

bool someStepRemoves(const Candidates &board, Technique technique, Candidate victim)
{
    bool found = false;
    forEachStep(board, technique, [&](const Step &step) {
        found = std::ranges::count(step.eliminations, victim) > 0;
        return !found;
    });
    return found;
}

/// A 1 in r1c4 and in r2c1, and a 2 in r1c1.
Grid threeCorners(const GeometryPtr &geometry = Geometry::classic())
{
    Grid digits(geometry);
    digits.set(0, 2);
    digits.set(3, 1);
    digits.set(9, 1);
    return digits;
}

} // namespace

TEST(ExtraTechniques, EveryStoredPuzzleShowsItsTechnique)
{
    for (const detail::PracticeExtra &stored : detail::practiceExtras()) {
        EXPECT_EQ(solve(stored.puzzle()).solutions, Solutions::One) << stored.line;
        EXPECT_TRUE(exerciseFrom(stored.puzzle(), techniqueFromKey(stored.technique).value())) << stored.line;
    }
}

TEST(ExtraTechniques, ARectangleIsAvoidableOnlyWithoutAGivenOrAHouseThatTellsItsCornersApart)
{
    constexpr Technique avoidable = Technique::AvoidableRectangle;
    EXPECT_EQ(findStep(Candidates(threeCorners(), {}), avoidable).value().eliminations, (Victims{{12, 2}}));
    EXPECT_FALSE(findStep(Candidates(threeCorners(), {3}), avoidable));
    EXPECT_FALSE(findStep(Candidates(threeCorners()), avoidable));
    EXPECT_FALSE(findStep(Candidates(threeCorners(*Geometry::diagonal(9)), {}), avoidable));
    EXPECT_FALSE(
        findStep(Candidates(threeCorners(*Geometry::make({.cages = {{{0, 1}, 6}}})), {}), avoidable));
}

TEST(ExtraTechniques, EntriesCountAsGivensWhereTheyChoseAmongSolutions)
{
    Random random(1);
    Position position = examplePosition(Technique::AvoidableRectangle, random);
    EXPECT_FALSE(candidatesWith(position, solve(position.givens)).solvedCells().empty());
    position.entries = position.digits();
    position.givens = Grid();
    EXPECT_TRUE(candidatesWith(position, solve(position.givens)).solvedCells().empty());
}

TEST(ExtraTechniques, ASueDeCoqNeedsCompanionsWithDifferentDigits)
{
    std::map<int, DigitSet> cells{{11, {1, 2, 3, 4}}, {12, {1, 2, 3, 4}}, {17, {1, 2}}, {33, {3, 4}}};
    const Step step = findStep(narrowedTo(cells), Technique::SueDeCoq).value();
    EXPECT_EQ(step.eliminations.size(), 24U); // Two digits from six cells of the row, and of the box.
    EXPECT_EQ(step.sets, (std::vector<CellSet>{{6}, {20}}));
    cells[33] = {2, 3};
    EXPECT_FALSE(findStep(narrowedTo(cells), Technique::SueDeCoq));
}

TEST(ExtraTechniques, ASetLinksOnlyByADigitWhosePlacesAreAllSeen)
{
    std::map<int, DigitSet> cells{{11, {1, 2}}, {15, {1, 3, 4}}, {25, {3, 4}}, {51, {2, 3}}};
    for (const Technique technique : {Technique::AlsXyWing, Technique::AlsAic, Technique::DeathBlossom})
        EXPECT_TRUE(someStepRemoves(narrowedTo(cells), technique, {40, 3})) << key(technique);
    cells[25] = {1, 3, 4};
    for (const Technique technique : {Technique::AlsXyWing, Technique::AlsAic, Technique::DeathBlossom})
        EXPECT_FALSE(findStep(narrowedTo(cells), technique)) << key(technique);
}

TEST(ExtraTechniques, LeftoversMatchOnlyOnAJigsaw)
{
    // r2c3 and r3c2 have changed regions.
    const GeometryPtr jigsaw = *Geometry::jigsaw(6, {0, 0, 0, 1, 1, 1, 0, 0, 2, 1, 1, 1, 2, 0, 2, 3, 3, 3,
                                                     2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 4, 4, 4, 5, 5, 5});
    Candidates board{Grid(jigsaw)};
    EXPECT_FALSE(findStep(board, Technique::LawOfLeftovers));
    board.remove({8, 4});
    EXPECT_EQ(findStep(board, Technique::LawOfLeftovers).value().eliminations, (Victims{{13, 4}}));
    board.place({8, 5});
    EXPECT_EQ(findStep(board, Technique::LawOfLeftovers).value().placements, (Victims{{13, 5}}));
    EXPECT_FALSE(appliesTo(Technique::LawOfLeftovers, *Geometry::classic()));
}

TEST(ExtraTechniques, AListHasEachConclusionOnceAndStartsWithTheSimplest)
{
    Random random(1);
    const Candidates board = exampleExercise(Technique::AlsAic, random).hint.candidates;
    std::vector<int> ratings;
    std::set<std::pair<Victims, Victims>> conclusions;
    forEachStep(board, Technique::AlsAic, [&](const Step &step) {
        EXPECT_TRUE(conclusions.emplace(step.placements, step.eliminations).second);
        ratings.push_back(step.rating);
        return true;
    });
    ASSERT_GT(ratings.size(), 1U);
    EXPECT_TRUE(std::ranges::is_sorted(ratings));
    EXPECT_EQ(findStep(board, Technique::AlsAic).value().rating, ratings.front());
}

TEST(ExtraTechniques, AHintPrefersThemToAForcingChainAndTheRatingDoesNot)
{
    Random random(1);
    int preferred = 0;
    for (const Technique due :
         {Technique::Nishio, Technique::CellForcingChain, Technique::RegionForcingChain}) {
        const auto [position, forcing] = exampleExercise(due, random);
        const Verdict verdict = solve(position.givens);
        const Step hinted = nextHint(position, verdict).step;
        EXPECT_TRUE(test::isSound(hinted, forcing.candidates, verdict.solution));
        EXPECT_TRUE(!isOnLadder(hinted.technique) || !findStep(forcing.candidates, Technique::AlsAic));
        preferred += isOnLadder(hinted.technique) ? 0 : 1;
        EXPECT_GE(grade(position.givens).rating, forcing.step.rating);
    }
    EXPECT_GT(preferred, 0);
}

TEST(ExtraTechniques, ADealtPuzzleHasAnExerciseOfTheTechniqueAskedFor)
{
    Random random(1);
    for (const Request &request :
         {Request{.technique = Technique::SueDeCoq}, Request{.technique = Technique::GroupedAic},
          Request{.technique = Technique::LawOfLeftovers, .kind = BoardKind{9, Variant::Jigsaw}}}) {
        const auto puzzle = generate(request, random);
        ASSERT_TRUE(puzzle);
        EXPECT_TRUE(exerciseFrom(*puzzle, *request.technique)) << key(*request.technique);
    }
}

} // namespace nonet

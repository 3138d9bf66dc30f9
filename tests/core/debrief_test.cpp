#include "support/mixed_boards.h"
#include "support/test_data.h"

#include <nonet/game/debrief.h>
#include <nonet/game/practice.h>
#include <nonet/logic/grade.h>

#include <gtest/gtest.h>

namespace nonet {
namespace {

/// Writes the digits in the order that logic gives them, and no notes.
Game playedInTheHead(const Grid &puzzle)
{
    Game game{Position(puzzle)};
    for (const Hint &hint : walkthrough(puzzle, solve(puzzle))) {
        for (const Candidate digit : hint.kind == HintKind::Step ? hint.step.placements : conclusionsOf(hint))
            game.enter(digit.cell, digit.digit);
    }
    return game;
}

Exercise exerciseOn(Technique technique)
{
    Random random(3);
    return exampleExercise(technique, random);
}

std::ptrdiff_t creditCount(const Debrief &review, Credit credit)
{
    return std::ranges::count(review.moves, credit, &CreditedMove::credit);
}

/// A cell of the easy puzzle that only other digits lead to.
constexpr Candidate farAhead{72, 3};

} // namespace

TEST(Debrief, CreditsAnEasyGameToSingles)
{
    const Game game = playedInTheHead(test::easyPuzzle());
    const Debrief review = debrief(game, {});
    EXPECT_EQ(creditCount(review, Credit::Found), 51);
    for (const auto &[technique, count] : review.found)
        EXPECT_EQ(family(technique), Family::Singles);
    EXPECT_EQ(review.moves.back().technique(), Technique::LastCell);
    EXPECT_FALSE(review.longestPause);
}

TEST(Debrief, TellsGuessesAndMistakesFromLogic)
{
    Game game{Position(test::easyPuzzle())};
    game.enter(farAhead.cell, farAhead.digit);
    game.enter(2, 1);
    game.enter(40, 5);
    game.erase({2});
    game.enter(2, 2);
    game.undo();
    const Debrief review = debrief(game, {});
    ASSERT_EQ(review.moves.size(), 4U);
    EXPECT_EQ(review.moves[0].credit, Credit::Ahead);
    EXPECT_EQ(review.moves[1].credit, Credit::Mistake);
    EXPECT_EQ(review.moves[2].credit, Credit::Found);
    EXPECT_EQ(review.moves[3].credit, Credit::None);
}

TEST(Debrief, FindsEliminationsThatWereNeverNoted)
{
    for (const Technique technique : {Technique::Pointing, Technique::NakedPair, Technique::XWing,
                                      Technique::XyWing, Technique::UniqueRectangle, Technique::Aic}) {
        const Grid puzzle = exerciseOn(technique).position.givens;
        const Debrief review = debrief(playedInTheHead(puzzle), {});
        EXPECT_EQ(creditCount(review, Credit::Found), std::ssize(review.moves)) << key(technique);
        int hardest = 0;
        for (const auto &[found, count] : review.found)
            hardest = std::max(hardest, baseRating(found));
        EXPECT_GT(hardest, baseRating(Technique::NakedSingle)) << key(technique);
        EXPECT_LE(hardest, grade(puzzle).rating) << key(technique);
    }
}

TEST(Debrief, CountsAPatternOnceHoweverManyNotesItStrikes)
{
    for (const Technique technique : {Technique::NakedPair, Technique::HiddenPair, Technique::XWing,
                                      Technique::Skyscraper, Technique::XyWing, Technique::WWing}) {
        const Exercise exercise = exerciseOn(technique);
        Game game(exercise.position);
        for (const Candidate victim : exercise.hint.step.eliminations)
            game.toggleNote({victim.cell}, victim.digit);
        const Debrief review = debrief(game, {});
        EXPECT_EQ(review.found, (std::map<Technique, int>{{technique, 1}})) << key(technique);
        EXPECT_EQ(creditCount(review, Credit::Found), game.movesMade());
    }
}

TEST(Debrief, KeepingNotesEarnsNothingAndLosingTheTrueOneIsAMistake)
{
    Game game{Position(test::easyPuzzle())};
    game.toggleNote({2}, 1);
    game.toggleNote({2}, 4);
    game.toggleNote({2}, 4);
    game.erase({2});
    game.completeNotes();
    EXPECT_EQ(creditCount(debrief(game, {}), Credit::None), 5);
    game.toggleNote({2}, 4);
    EXPECT_EQ(debrief(game, {}).moves.back().credit, Credit::Mistake);
}

TEST(Debrief, ReadsAStrikeFromNotesThatWereOnlyImplied)
{
    const Exercise exercise = exerciseOn(Technique::Pointing);
    const Candidates board = candidatesOf(exercise.position);
    const Candidate victim = std::ranges::max(exercise.hint.step.eliminations, {},
                                              [&](Candidate each) { return board[each.cell].count(); });
    Game game{Position(exercise.position.digits())};
    std::vector<Marks> marks(game.allMarks().begin(), game.allMarks().end());
    marks[victim.cell].notes = game.digits().candidates(victim.cell) - DigitSet::of(victim.digit);
    game.edit(marks);
    EXPECT_EQ(debrief(game, {}).found, (std::map<Technique, int>{{Technique::Pointing, 1}}));
}

TEST(Debrief, WhatAHintGaveIsShownAndNotFound)
{
    const Grid puzzle = exerciseOn(Technique::XyWing).position.givens;
    const Verdict verdict = solve(puzzle);
    Game applied{Position(puzzle)};
    Game copied = applied; // This player only reads the hints, and writes the digits.
    GameFacts facts;
    while (!applied.isWon()) {
        const Hint hint = nextHint(applied.position(), verdict);
        facts.hints.emplace_back(keyOf(hint));
        std::ranges::copy(conclusionsOf(hint), std::back_inserter(facts.shown));
        applied.adopt(applyHint(applied.position(), hint));
        for (const Candidate digit : hint.step.placements)
            copied.enter(digit.cell, digit.digit);
    }
    for (const Game &game : {applied, copied}) {
        const Debrief review = debrief(game, facts);
        EXPECT_EQ(creditCount(review, Credit::Shown), game.movesMade());
        EXPECT_TRUE(review.found.empty());
        EXPECT_TRUE(review.shown.contains(Technique::HiddenSingle));
    }
}

TEST(Debrief, AnOldSavesHintsAndASeenSolutionAreNotFinds)
{
    const Game game = playedInTheHead(test::easyPuzzle());
    const int alone = debrief(game, {}).found.at(Technique::HiddenSingle);
    EXPECT_EQ(debrief(game, {.hints = {"hidden-single"}}).found.at(Technique::HiddenSingle), alone - 1);
    EXPECT_TRUE(debrief(game, {.sawSolution = true}).found.empty());
}

TEST(Debrief, MeasuresPausesFromOneConclusionToTheNext)
{
    Game game{Position(test::easyPuzzle())};
    game.enter(40, 5);
    game.toggleColour({2}, 1);
    game.enter(farAhead.cell, farAhead.digit);
    game.enter(2, 1);
    const Debrief review = debrief(game, {.moveTimesMs = {4000, 9000, 20000}});
    EXPECT_EQ(review.moves[0].pauseMs, 4000);
    EXPECT_EQ(review.moves[2].pauseMs, 16000);
    EXPECT_EQ(review.moves[3].pauseMs, -1);
    EXPECT_EQ(review.longestPause, 2);
    EXPECT_EQ(review.behindLongestPause, Technique::HiddenSingle);

    const Debrief resumed = debrief(game, {.moveTimesMs = {-1, -1, 20000, 21000}});
    EXPECT_EQ(resumed.moves[2].pauseMs, -1);
    EXPECT_EQ(resumed.longestPause, 3);
}

TEST(Debrief, FollowsLogicOnEveryKindOfBoard)
{
    Random random(7);
    for (const test::BoardRecipe &recipe : test::everyRecipe()) {
        const Grid puzzle =
            test::partOf(test::solvedBoard(recipe, random), recipe.size > 9 ? 65 : 40, random);
        const Game game = playedInTheHead(puzzle);
        ASSERT_TRUE(game.isWon());
        const Debrief review = debrief(game, {});
        EXPECT_EQ(creditCount(review, Credit::Mistake), 0);
        if (solve(puzzle).solutions == Solutions::One) {
            EXPECT_EQ(creditCount(review, Credit::Found), game.movesMade()) << puzzle.toLine();
        }
    }
    const Debrief killer = debrief(playedInTheHead(exerciseOn(Technique::Innie).position.givens), {});
    // A move that rests on several hard steps may pass for a guess.
    EXPECT_GE(creditCount(killer, Credit::Found), std::ssize(killer.moves) - 1);
    EXPECT_TRUE(killer.found.contains(Technique::Innie));
}

TEST(Debrief, EndsOnAnEndlessGameAndWhenCancelled)
{
    Game game{Position(test::easyPuzzle())};
    for (int round = 0; round < 4000; ++round) {
        game.enter(40, 5);
        game.erase({40});
    }
    const Debrief review = debrief(game, {});
    EXPECT_EQ(review.found, (std::map<Technique, int>{{Technique::NakedSingle, 1}}));
    EXPECT_GT(creditCount(review, Credit::Unjudged), 0);

    const CancelToken cancel = CancelToken::cancellable();
    cancel.cancel();
    EXPECT_TRUE(debrief(game, {}, cancel).moves.empty());
}

} // namespace nonet

#include "support/test_data.h"

#include <nonet/format/saved_game.h>
#include <nonet/game/tutor.h>
#include <nonet/support/random.h>

#include <gtest/gtest.h>

namespace nonet {

// In the easy puzzle, cell 2 could be 1, 2 or 4, and cell 3 could be 2 or 6.
struct AutoNotes : testing::Test {
    AutoNotes() { game.setAutoNotes(true); }
    DigitSet notes(Cell cell) const { return game.position().notes[cell]; }

    Game game{Position(test::easyPuzzle())};
};

TEST_F(AutoNotes, AreNoMoveAndLeaveOnlyEliminationsBehind)
{
    EXPECT_EQ(notes(2), (DigitSet{1, 2, 4}));
    EXPECT_EQ(game, Game(Position(test::easyPuzzle())));
    EXPECT_FALSE(game.toggleNote({2}, 5));
    game.toggleNote({2}, 1);
    game.setAutoNotes(false);
    EXPECT_EQ(notes(2), (DigitSet{2, 4}));
    EXPECT_TRUE(notes(3).empty());
}

TEST_F(AutoNotes, ErasingACellsNotesTakesBackItsEliminations)
{
    game.toggleNote({3}, 2);
    EXPECT_FALSE(game.toggleNote({3}, 6));
    game.erase({3});
    EXPECT_EQ(notes(3), (DigitSet{2, 6}));
}

TEST_F(AutoNotes, CanCatchUpWithADigitThatWasErasedWithoutThem)
{
    game.setAutoNotes(false);
    game.completeNotes();
    game.toggleNote({2}, 1);
    EXPECT_FALSE(game.restoreNotes());
    game.enter(3, 2);
    game.erase({3});
    game.setAutoNotes(true);
    EXPECT_TRUE(game.restoreNotes());
    EXPECT_EQ(notes(2), (DigitSet{2, 4}));
}

TEST_F(AutoNotes, CompleteNotesWrittenOneByOneLessWhatWasCrossedOut)
{
    game.setAutoNotes(false);
    for (const Digit digit : {1, 2, 1})
        game.toggleNote({2}, digit);
    game.toggleNote({3}, 5);
    game.setAutoNotes(true);
    EXPECT_TRUE(game.restoreNotes());
    EXPECT_EQ(notes(2), (DigitSet{2, 4}));
    EXPECT_EQ(notes(3), (DigitSet{2, 6}));
}

TEST_F(AutoNotes, HintsLeadToTheEndWithNoNotesOfTheirOwn)
{
    const Verdict verdict = solve(game.givens());
    game.enter(2, 1);
    while (!game.isWon())
        ASSERT_TRUE(game.adopt(applyHint(game.position(), nextHint(game.position(), verdict))));
    for (const Marks &marks : game.allMarks())
        EXPECT_TRUE(marks.notes.empty());
}

TEST_F(AutoNotes, AreAlwaysTheCandidatesLessWhatWasCrossedOut)
{
    Random random(17);
    // What has been crossed out, after each number of moves.
    std::vector<std::vector<DigitSet>> crossed{std::vector<DigitSet>(81)};
    for (int step = 0; step < 3000; ++step) {
        const Cell cell = random.below(27);
        const Digit digit = 1 + random.below(9);
        std::vector<DigitSet> next = crossed[game.movesMade()];
        bool moved = false;
        switch (random.below(9)) {
        case 0: game.undo(); break;
        case 1: game.redo(); break;
        case 2: moved = game.enter(cell, digit); break;
        case 3:
        case 4: moved = game.marks(cell).digit != 0 && game.erase({cell}); break;
        default:
            if (notes(cell).contains(digit))
                next[cell].insert(digit);
            else
                next[cell].erase(digit);
            moved = game.toggleNote({cell}, digit);
        }
        if (moved) {
            crossed.resize(game.movesMade());
            crossed.push_back(next);
        }
        if (step % 500 == 0) {
            game = readSave(writeSave(game, {}))->game;
            game.setAutoNotes(true);
        }
        const Position shown = game.position();
        for (const Cell each : game.geometry().cells())
            ASSERT_EQ(shown.notes[each], game.digits().candidates(each) - crossed[game.movesMade()][each])
                << step;
    }
}

} // namespace nonet

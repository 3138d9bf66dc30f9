#include "support/test_data.h"

#include <nonet/game/review.h>

#include <gtest/gtest.h>

namespace nonet {

// In the easy puzzle, cell 2 must be 4 and could be 1 or 2; cell 3 must be 6; cell 4 is a given 7.
struct Playing : testing::Test {
    Game game{Position(test::easyPuzzle())};
};

TEST_F(Playing, GivensCannotChange)
{
    EXPECT_FALSE(game.enter(0, 1));
    EXPECT_FALSE(game.erase({0}));
    EXPECT_FALSE(game.toggleNote({0}, 1));
    EXPECT_FALSE(game.enter(2, 10));
    EXPECT_FALSE(game.canUndo());
    EXPECT_EQ(game.digits(), test::easyPuzzle());
}

TEST_F(Playing, HelpCountsWhatItsModeSays)
{
    game.enter(3, 2);
    EXPECT_EQ(game.discouraged(2, HelpMode::FixedOnly), (DigitSet{3, 5, 6, 7, 8, 9}));
    EXPECT_EQ(game.discouraged(2, HelpMode::All), (DigitSet{2, 3, 5, 6, 7, 8, 9}));
    EXPECT_TRUE(game.discouraged(2, HelpMode::None).empty());

    EXPECT_TRUE(game.enter(2, 2));
    EXPECT_TRUE(game.repeatedBy(2, HelpMode::FixedOnly).empty());
    EXPECT_EQ(game.repeatedBy(2, HelpMode::All), CellSet{3});
    EXPECT_TRUE(game.enter(2, 7));
    EXPECT_EQ(game.repeatedBy(2, HelpMode::FixedOnly), CellSet{4});
    EXPECT_TRUE(game.repeatedBy(4, HelpMode::All).empty());
}

TEST_F(Playing, OneUndoRestoresADigitAndTheNotesItCleared)
{
    game.fillNotes();
    const Position noted = game.position();
    EXPECT_EQ(game.marks(2).notes, (DigitSet{1, 2, 4}));
    game.enter(2, 2);
    EXPECT_EQ(game.marks(3).notes, DigitSet{6});
    game.undo();
    EXPECT_EQ(game.position(), noted);
    game.enter(2, 2, NoteCleanUp::Off);
    EXPECT_EQ(game.marks(3).notes, (DigitSet{2, 6}));
    EXPECT_FALSE(game.canRedo());
}

TEST_F(Playing, AClashingEntryKeepsNotes)
{
    game.fillNotes();
    game.enter(2, 6);
    EXPECT_TRUE(game.marks(3).notes.contains(6));
}

TEST_F(Playing, EraseTakesOffOneLayerAtATime)
{
    game.toggleColour({2}, 3);
    game.toggleNote({2}, 1, NoteKind::Corner);
    game.enter(2, 4);
    game.erase({2});
    EXPECT_EQ(game.marks(2), (Marks{.cornerNotes = {1}, .colour = 3}));
    game.erase({2});
    EXPECT_EQ(game.marks(2), Marks{.colour = 3});
    game.erase({2});
    EXPECT_EQ(game.marks(2), Marks());
}

TEST_F(Playing, ANoteGoesIntoAllSelectedCellsBeforeItComesOut)
{
    game.toggleNote({2}, 1);
    game.toggleNote({0, 2, 3}, 1);
    EXPECT_EQ(game.marks(2).notes & game.marks(3).notes, DigitSet{1});
    game.toggleNote({0, 2, 3}, 1);
    EXPECT_TRUE((game.marks(2).notes | game.marks(3).notes).empty());
}

TEST_F(Playing, RestartAndBookmarksAreUndoable)
{
    game.enter(2, 4);
    game.setBookmark();
    const Position marked = game.position();
    game.enter(3, 2);
    game.restart();
    EXPECT_EQ(game.digits(), test::easyPuzzle());
    EXPECT_TRUE(game.returnToBookmark());
    EXPECT_EQ(game.position(), marked);
    game.clearBookmark();
    EXPECT_FALSE(game.returnToBookmark());
    game.undo();
    EXPECT_TRUE(game.hasBookmark());
    game.undo();
    game.undo();
    EXPECT_EQ(game.digits()[3], 2);
    EXPECT_EQ(game.remaining(2), 6);
}

TEST_F(Playing, ReviewNamesALegalButWrongEntryAndRewindsToTheLastCorrectBoard)
{
    game.enter(3, 2);
    game.enter(3, 6);
    const Position correct = game.position();
    EXPECT_TRUE(review(game).wrong.empty());
    game.enter(2, 1);
    game.enter(5, 8);
    const Review found = review(game);
    EXPECT_EQ(found.wrong, CellSet{2});
    EXPECT_EQ(found.solution, test::easySolution());
    EXPECT_TRUE(rewind(game, found));
    EXPECT_EQ(game.position(), correct);
}

TEST(Review, ErasesMistakesThatCameWithTheGame)
{
    Position start(test::easyPuzzle());
    start.entries.set(2, 1);
    start.entries.set(3, 6);
    Game game(start);
    EXPECT_TRUE(rewind(game, review(game)));
    EXPECT_EQ(game.digits()[2], 0);
    EXPECT_EQ(game.digits()[3], 6);
}

TEST(Review, BlamesTheLaterEntryWhereThereAreSeveralSolutions)
{
    Game game;
    game.enter(8, 5);
    game.enter(40, 9);
    EXPECT_TRUE(review(game).wrong.empty());
    EXPECT_TRUE(review(game).solution.contains(game.digits()));
    game.enter(0, 5);
    EXPECT_EQ(review(game).wrong, CellSet{0});
    EXPECT_EQ(review(game).undosToCorrect, 1);
}

TEST(Winning, AnyGridWithinTheRulesWinsOnEveryShape)
{
    for (const GeometryPtr &geometry : test::sampleGeometries()) {
        const Grid other = solve(Grid(geometry)).another;
        Game game{Position(Grid(geometry))};
        for (const Cell cell : geometry->cells()) {
            EXPECT_FALSE(game.isWon());
            game.enter(cell, other[cell]);
        }
        EXPECT_TRUE(game.isWon());
        game.enter(0, other[1]);
        EXPECT_FALSE(game.isWon());
    }
}

} // namespace nonet

#include "support/set_puzzles.h"

#include <nonet/game/review.h>
#include <nonet/game/stored_solution.h>

#include <gtest/gtest.h>

namespace nonet {
namespace {

Game setGame(std::string_view solution, bool unread = true)
{
    return Game(Position(test::setPuzzle("1...............", solution, unread)));
}

} // namespace

TEST(StoredSolution, NoRightDigitIsDiscouragedFlaggedOrClearedFromNotes)
{
    for (const std::string_view line : {test::ordinarySolution, test::latinSolution, test::wildSolution}) {
        for (const bool stored : {true, false}) {
            SCOPED_TRACE(line);
            Game game = setGame(stored ? line : "");
            const Grid solution = Grid::fromLine(line, game.givens().sharedGeometry()).value();
            game.completeNotes();
            for (const Cell cell : solution.filledCells() - CellSet{0}) {
                EXPECT_FALSE(game.isWon());
                EXPECT_FALSE(game.discouraged(cell, HelpMode::All).contains(solution[cell]));
                EXPECT_TRUE(game.marks(cell).notes.contains(solution[cell]));
                EXPECT_NE(game.remaining(solution[cell]), 0);
                game.enter(cell, solution[cell]);
                EXPECT_TRUE(game.repeatedBy(cell, HelpMode::All).empty());
                EXPECT_TRUE(review(game).wrong.empty());
            }
            EXPECT_EQ(game.isWon(), stored);
        }
    }
}

TEST(StoredSolution, HelpKeepsTheKindsOfHouseThatHold)
{
    EXPECT_EQ(certainPeers(setGame(test::ordinarySolution).givens(), 0), (CellSet{1, 2, 3, 4, 5, 8, 12}));
    EXPECT_EQ(certainPeers(setGame(test::latinSolution).givens(), 0), (CellSet{1, 2, 3, 4, 8, 12}));
    EXPECT_EQ(certainPeers(setGame(test::wildSolution).givens(), 0), CellSet());
    EXPECT_EQ(setGame(test::latinSolution).remaining(1), 3);
    EXPECT_EQ(setGame(test::wildSolution).remaining(1), -1);
}

TEST(StoredSolution, ACellThatItLeavesEmptyIsNotJudged)
{
    Game game = setGame("12.4341221434321");
    game.enter(2, 1);
    EXPECT_TRUE(game.repeatedBy(2, HelpMode::All).empty());
    game.enter(3, 3);
    EXPECT_EQ(review(game).wrong, CellSet{3});
    EXPECT_EQ(review(game).undosToCorrect, 1);
}

TEST(StoredSolution, OneThatContradictsAGivenIsIgnored)
{
    EXPECT_FALSE(storedSolution(setGame("2134341212434321").givens()));
}

TEST(StoredSolution, AGameKeepsItsHistoryWhenItsRulesProveIncomplete)
{
    Game game = setGame(test::ordinarySolution, false);
    EXPECT_TRUE(rulesAllowStoredSolution(game.givens()));
    EXPECT_FALSE(rulesAllowStoredSolution(setGame(test::latinSolution, false).givens()));
    EXPECT_FALSE(confirmsStoredSolution(solve(game.givens()), game.givens()));
    game.toggleNote({1, 2}, 2);
    game.setBookmark();
    game.enter(1, 2);
    game.enter(2, 3);
    game.undo();
    const Game moved = withUnreadRules(game);
    EXPECT_TRUE(moved.geometry().hasUnreadRules());
    EXPECT_TRUE(std::ranges::equal(moved.history(), game.history()));
    EXPECT_EQ(moved.digits().toLine(), game.digits().toLine());
    EXPECT_TRUE(moved.canRedo());
}

} // namespace nonet

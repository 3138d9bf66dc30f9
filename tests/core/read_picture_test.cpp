#include "support/lettered_board.h"

#include <gtest/gtest.h>

#include <tuple>

namespace nonet {
namespace {

using test::LetteredBoard;
using enum LetteredBoard::Face;

class ReadPicture : public testing::Test
{
protected:
    PictureReading read() const
    {
        const auto reading = readPicture(board.image());
        EXPECT_TRUE(reading);
        return reading ? *reading : PictureReading();
    }

    void expectThePuzzleAlone() const
    {
        const PictureReading reading = read();
        EXPECT_EQ(reading.givens, puzzle);
        EXPECT_EQ(reading.entries, Grid());
        EXPECT_TRUE(reading.sound);
        EXPECT_EQ(reading.doubts.size(), 0U);
    }

    /// The right digits of every fourth empty cell.
    Grid someAnswers() const
    {
        Grid answers;
        for (Cell cell = 2; cell < 81; cell += 4)
            answers.set(cell, puzzle[cell] == 0 ? test::easySolution()[cell] : 0);
        return answers;
    }

    void expectEntries(const Grid &entries) const
    {
        const PictureReading reading = read();
        EXPECT_EQ(reading.givens, puzzle);
        EXPECT_EQ(reading.entries, entries);
        EXPECT_TRUE(reading.sound);
    }

    Grid puzzle = test::easyPuzzle();
    LetteredBoard board;
};

TEST_F(ReadPicture, ReadsAPhotoAtEveryQuarterTurnAndStraightensItUpright)
{
    board.write(puzzle, {});
    board.photograph();
    const GreyImage upright = read().straightened;
    ASSERT_GT(upright.width, 0);
    EXPECT_EQ(upright.width, upright.height);
    for (int turn = 0; turn < 4; ++turn) {
        board.turnClockwise();
        const PictureReading reading = read();
        EXPECT_EQ(reading.givens, puzzle) << turn;
        EXPECT_EQ(reading.doubts.size(), 0U) << turn;
        ASSERT_EQ(reading.straightened.pixels.size(), upright.pixels.size());
        std::size_t difference = 0;
        for (std::size_t i = 0; i < upright.pixels.size(); ++i)
            difference += std::abs(reading.straightened.pixels[i] - upright.pixels[i]);
        EXPECT_LT(difference, 3 * upright.pixels.size()) << turn;
    }
}

TEST_F(ReadPicture, ReadsAcrossTheEdgeOfAShadow)
{
    board.write(puzzle, {.shade = 110});
    board.castShadow();
    board.photograph();
    EXPECT_EQ(read().givens, puzzle);
}

TEST_F(ReadPicture, TakesNoNoteForADigitInALightThemeOrADarkOne)
{
    board.write(puzzle, {Bold});
    for (Cell cell = 0; cell < 81; ++cell) {
        if (puzzle[cell] != 0)
            continue;
        if (cell % 3 == 0)
            board.write(cell, 1 + cell / 9, {Regular, 0.24});
        for (int note = cell % 2; note < 9 && cell % 3 != 0; note += 1 + cell % 4) {
            const int row = note / 3;
            board.write(cell, note + 1, {Regular, 0.2}, (note % 3 - 1) * 0.28, (row - 1) * 0.28);
        }
    }
    expectThePuzzleAlone();
    board.invert();
    expectThePuzzleAlone();
}

TEST_F(ReadPicture, KeepsTheGivensOfAHighlightedRowAndOfASelectedCell)
{
    board.shade({0, 1, 2, 3, 4, 5, 6, 7, 8}, 205);
    board.write(puzzle, {});
    board.shade({4}, 70);
    board.write(4, puzzle[4], {.shade = 255});
    expectThePuzzleAlone();
}

TEST_F(ReadPicture, KeepsGivensThatAreColouredAsTheChosenDigit)
{
    for (const Cell cell : puzzle.filledCells())
        board.write(cell, puzzle[cell], {.shade = puzzle[cell] == 4 ? 110 : 20});
    expectThePuzzleAlone();
}

TEST_F(ReadPicture, TellsEntriesByTheirInkEvenIfOneIsWrong)
{
    Grid entries = someAnswers();
    entries.set(2, 5);
    board.write(puzzle, {});
    board.write(entries, {.shade = 100});
    expectEntries(entries);
    board.invert();
    expectEntries(entries);
}

TEST_F(ReadPicture, TellsEntriesByTheirWeight)
{
    board.write(puzzle, {Bold});
    board.write(someAnswers(), {Regular});
    expectEntries(someAnswers());
}

TEST_F(ReadPicture, TellsEntriesByTheShadeOfTheGivensCells)
{
    board.shade(puzzle.filledCells(), 205);
    board.write(puzzle, {});
    board.write(someAnswers(), {});
    expectEntries(someAnswers());
}

TEST_F(ReadPicture, TakesNoDigitThatThePuzzleNeedsForAnEntry)
{
    for (const Cell cell : puzzle.filledCells())
        board.write(cell, puzzle[cell], {.shade = cell < 27 ? 100 : 20});
    expectThePuzzleAlone();
}

TEST_F(ReadPicture, LeavesHandwritingOutWithADoubt)
{
    const Grid answers = someAnswers();
    board.write(puzzle, {});
    for (const Cell cell : answers.filledCells())
        board.write(cell, answers[cell], {Hand, 0.5 + cell % 3 * 0.07, 40}, cell % 5 * 0.02,
                    cell % 3 * -0.02);
    board.photograph();
    const PictureReading reading = read();
    EXPECT_EQ(reading.givens, puzzle);
    CellSet handwritten;
    for (const CellDoubt &doubt : reading.doubts) {
        if (doubt.reason == DoubtReason::Handwritten)
            handwritten.insert(doubt.cell);
    }
    EXPECT_EQ(handwritten, answers.filledCells());
}

TEST_F(ReadPicture, FillsInAPuzzleThatIsAllHandwrittenAndDoubtsEveryDigit)
{
    board.write(puzzle, {Hand, 0.6});
    board.photograph();
    const PictureReading reading = read();
    CellSet doubted;
    for (const CellDoubt &doubt : reading.doubts)
        doubted.insert(doubt.cell);
    EXPECT_EQ(reading.givens.filledCells(), puzzle.filledCells());
    EXPECT_TRUE(doubted.containsAll(puzzle.filledCells()));
}

TEST_F(ReadPicture, DoesNotRepairAMisprint)
{
    puzzle.set(1, 5);
    board.write(puzzle, {});
    board.photograph();
    const PictureReading reading = read();
    EXPECT_EQ(reading.givens, puzzle);
    EXPECT_FALSE(reading.sound);
}

TEST_F(ReadPicture, InventsNothingInAnEmptyGrid)
{
    board.photograph();
    const PictureReading reading = read();
    EXPECT_EQ(reading.givens, Grid());
    EXPECT_FALSE(reading.sound);
}

TEST_F(ReadPicture, CallsSmearedDigitsBlurredThoughTheLinesAreSharp)
{
    board.write(puzzle, {Bold, 0.45});
    board.blur(30, 4);
    const auto reading = readPicture(board.image());
    ASSERT_FALSE(reading);
    EXPECT_EQ(reading.error().problem, PictureProblem::Blurred);
}

TEST_F(ReadPicture, SurvivesBeingCancelledAtAnyStage)
{
    static int polls = 0;
    static int pollsAllowed = 0;
    static CancelToken token;
    const auto pollsTaken = [&](int allowed) {
        polls = 0;
        pollsAllowed = allowed;
        token = CancelToken::pausing([] {
            if (++polls == pollsAllowed)
                token.cancel();
        });
        std::ignore = readPicture(board.image(), token);
        return polls;
    };
    board.write(puzzle, {});
    const int whole = pollsTaken(0);
    EXPECT_GT(whole, 3 * 81);
    for (int allowed = whole - 60; allowed > 0; allowed -= std::max(70, whole / 8))
        EXPECT_LT(pollsTaken(allowed), allowed + 50) << allowed;
}

} // namespace
} // namespace nonet

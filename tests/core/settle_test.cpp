#include "photo/settle.h"
#include "support/test_data.h"

#include <gtest/gtest.h>

namespace nonet {
namespace {

class Settle : public testing::Test
{
protected:
    Settle()
    {
        for (Cell cell = 0; cell < 81; ++cell)
            see(cell, puzzle[cell]);
    }

    void see(Cell cell, Digit digit)
    {
        odds[cell].against.fill(15);
        odds[cell].against[digit] = 0;
        odds[cell].likeliest = digit;
    }

    void see(Cell cell, Digit digit, Digit other, float against)
    {
        see(cell, digit);
        odds[cell].against[other] = against;
    }

    using Doubts = std::vector<CellDoubt>;

    const Grid puzzle = test::easyPuzzle();
    photo::BoardOdds odds;
};

TEST_F(Settle, ChoosesTheCloseReadingsThatHaveOneSolutionAndSaysWhere)
{
    see(1, 8, 3, 2);
    see(9, 5, 6, 3);
    see(80, 9, 8, 1.5F);
    const PictureReading reading = photo::settle(odds, true);
    EXPECT_EQ(reading.givens, puzzle);
    EXPECT_TRUE(reading.sound);
    EXPECT_EQ(reading.doubts,
              (Doubts{{1, DoubtReason::ChosenBySolver, {8}}, {9, DoubtReason::ChosenBySolver, {5}}}));
}

TEST_F(Settle, LeavesAClearDigitThoughThePuzzleIsUnsound)
{
    see(1, 8, 3, 9);
    see(80, 9, 8, 3);
    const PictureReading reading = photo::settle(odds, true);
    EXPECT_EQ(reading.givens[1], 8);
    EXPECT_FALSE(reading.sound);
    EXPECT_EQ(reading.doubts, (Doubts{{80, DoubtReason::Unclear, {8}}}));
}

TEST_F(Settle, OffersTheDigitThatABlotMayHide)
{
    see(1, 8, 9, 2);
    const PictureReading reading = photo::settle(odds, true);
    EXPECT_EQ(reading.givens[1], 8);
    ASSERT_EQ(reading.doubts.size(), 1U);
    EXPECT_EQ(std::ranges::count(reading.doubts.front().alternatives, puzzle[1]), 1);
}

TEST_F(Settle, DoubtsACloseReadingOnlyIfTheOtherIsSoundToo)
{
    see(2, 0, test::easySolution()[2], 3);
    see(3, 0, 5, 3);
    const PictureReading reading = photo::settle(odds, true);
    EXPECT_EQ(reading.givens, puzzle);
    EXPECT_EQ(reading.doubts, (Doubts{{2, DoubtReason::Unclear, {test::easySolution()[2]}}}));
}

TEST_F(Settle, DoubtsANearTieWhateverTheSolverSays)
{
    see(1, 3, 5, 0.5F);
    odds[1].against[8] = 2;
    EXPECT_EQ(photo::settle(odds, true).doubts, (Doubts{{1, DoubtReason::Unclear, {5, 8}}}));
}

TEST_F(Settle, DoesNotHoldAVariantToTheClassicRules)
{
    see(1, 8, 3, 2);
    const PictureReading reading = photo::settle(odds, false);
    EXPECT_EQ(reading.givens[1], 8);
    EXPECT_EQ(reading.doubts, (Doubts{{1, DoubtReason::Unclear, {3}}}));
}

TEST_F(Settle, GivesUpWhereEveryCellIsAGuess)
{
    for (Cell cell = 0; cell < 81; ++cell) {
        odds[cell].against.fill(0.1F);
        odds[cell].against[1] = 0;
        odds[cell].likeliest = 1;
    }
    const PictureReading reading = photo::settle(odds, true);
    EXPECT_FALSE(reading.sound);
    ASSERT_EQ(reading.doubts.size(), 81U);
    EXPECT_EQ(reading.doubts[0].alternatives.size(), 3U);
}

} // namespace
} // namespace nonet

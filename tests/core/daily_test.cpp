#include "generate/daily_stock.h"
#include "generate/fingerprint.h"
#include "support/test_data.h"

#include <nonet/generate/daily.h>
#include <nonet/logic/grade.h>
#include <nonet/solve/solve.h>

#include <gtest/gtest.h>

#include <set>

namespace nonet {
namespace {

/// Consecutive days, enough to use each stored puzzle once.
std::vector<Grid> dailyCycle(Level level)
{
    constexpr std::array monthLengths{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    std::vector<Grid> puzzles;
    for (int month = 1; month <= 12; ++month) {
        for (int day = 1; day <= monthLengths[month - 1]; ++day)
            puzzles.push_back(dailyPuzzle(2027, month, day, level));
    }
    puzzles.resize(detail::dailyStockSize);
    return puzzles;
}

} // namespace

// Never update these: a failure means that a change has altered the puzzles that people play.
TEST(Daily, NeverChanges)
{
    EXPECT_EQ(dailyPuzzle(2026, 1, 1, Level::Beginner).toLine(),
              "2.18.9.....8475..9.95.12.7...6.8..3..2.3.1.6..1..4.2...5.79.81.1..5236.....1.84.2");
    EXPECT_EQ(dailyPuzzle(2028, 2, 29, Level::Easy).toLine(),
              "3.5.914.74....89..1...2.3.5...53.8.4....1....5.4.87...9.1.6...2..81....32.397.6.8");
    EXPECT_EQ(dailyPuzzle(1969, 12, 31, Level::Medium).toLine(),
              "......1.5.3....92.....9178.....6..74...1.4...68..2.....9263.....45....3.3.8......");
    EXPECT_EQ(dailyPuzzle(2027, 4, 23, Level::Hard).toLine(),
              "65...7..92.7..9..1..1....6....68.....3.9.5.4.....43....6....7..1..4..6.55..1...38");
    EXPECT_EQ(dailyPuzzle(2038, 1, 20, Level::Expert).toLine(),
              ".8.....92..25....1...42.....6....5..5.89127.4..7....8.....38...8....62..67.....3.");
    EXPECT_EQ(dailyPuzzle(2100, 3, 1, Level::Extreme).toLine(),
              "4.8.61......9..6...2.47....1..7...3...5...7...3...6..2....13.8...2..7......64.9.1");

    std::uint64_t checksum = 0;
    for (const Level level : allLevels) {
        for (const Grid &puzzle : dailyCycle(level)) {
            for (const std::uint8_t digit : puzzle.bytes())
                checksum = checksum * 31 + digit;
        }
    }
    EXPECT_EQ(checksum, 2002790218251311545U);
}

TEST(Daily, IsUniqueSymmetricAndUnlikeTheOthers)
{
    std::set<std::uint64_t> fingerprints;
    for (const Level level : allLevels) {
        for (const Grid &puzzle : dailyCycle(level)) {
            EXPECT_EQ(countSolutions(puzzle, 2), 1U);
            for (const Cell cell : puzzle.filledCells())
                EXPECT_NE(puzzle[80 - cell], 0);
            fingerprints.insert(detail::fingerprint(puzzle));
        }
    }
    EXPECT_EQ(fingerprints.size(), allLevels.size() * detail::dailyStockSize);
}

TEST(Daily, IsOfItsLevel)
{
    for (const Level level : allLevels) {
        const std::vector<Grid> puzzles = dailyCycle(level);
        const std::size_t stride = level < Level::Expert ? 1 : 15; // Chains are slow to find.
        for (std::size_t day = 0; day < puzzles.size(); day += stride)
            EXPECT_EQ(grade(puzzles[day]).level, level) << puzzles[day].toLine();
    }
}

TEST(Daily, DisguisesAStoredPuzzleThatComesRoundAgain)
{
    const Grid first = dailyPuzzle(2027, 1, 1, Level::Hard);
    const Grid again = dailyPuzzle(2027, 10, 28, Level::Hard);
    EXPECT_EQ(detail::fingerprint(again), detail::fingerprint(first));
    EXPECT_NE(again.filledCells(), first.filledCells());
}

} // namespace nonet

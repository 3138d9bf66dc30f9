#include <nonet/game/sums.h>

#include <gtest/gtest.h>

namespace nonet {
namespace {

Grid boardWithSums()
{
    return Grid(*Geometry::make({.size = 9,
                                 .cages = {{.cells = {0, 1}, .sum = 9}, {.cells = {2, 11, 20}, .sum = 20}},
                                 .constraints = {{"arrow", {30, 31, 32}}, {"arrow", {60, 51, 41}}}}));
}

std::tuple<int, int, int> figuresOf(const Grid &digits, const CellSet &cells)
{
    const SelectionSum sum = sumOfSelection(Candidates(digits), cells);
    return {sum.known, sum.least, sum.most};
}

} // namespace

TEST(SelectionSum, AddsWholeCagesDigitsAndTheRangeOfTheRest)
{
    Grid digits = boardWithSums();
    EXPECT_EQ(figuresOf(digits, {0, 1, 2, 11, 20}), std::tuple(29, 29, 29));
    EXPECT_EQ(figuresOf(digits, {0, 1, 2}), std::tuple(9, 10, 18));
    digits.set(20, 9);
    EXPECT_EQ(figuresOf(digits, {0, 1, 2}), std::tuple(9, 10, 17));
    EXPECT_EQ(figuresOf(digits, {2, 11}), std::tuple(11, 11, 11));
    EXPECT_EQ(figuresOf(digits, {20, 80}), std::tuple(9, 10, 18));
}

TEST(SelectionSum, KnowsWholeHousesThoughCagesStickOutOfThem)
{
    const Grid digits = boardWithSums();
    const Geometry &geometry = digits.geometry();
    EXPECT_EQ(figuresOf(digits, geometry.rows()[0].cellSet), std::tuple(45, 45, 45));
    EXPECT_EQ(figuresOf(digits, geometry.columns()[0].cellSet | geometry.columns()[1].cellSet),
              std::tuple(90, 90, 90));
    EXPECT_EQ(figuresOf(digits, geometry.boxes()[0].cellSet), std::tuple(45, 45, 45));
}

TEST(SelectionSum, AnArrowCountsOnceItsCircleIsFilled)
{
    Grid digits = boardWithSums();
    EXPECT_FALSE(impliedCageAt(digits, 31));
    digits.set(30, 7);
    digits.set(60, 8);
    EXPECT_EQ(figuresOf(digits, {31, 32, 51, 41}), std::tuple(15, 15, 15));
    EXPECT_EQ(impliedCageAt(digits, 31), (Cage{.cells = {31, 32}, .sum = 7}));
    EXPECT_FALSE(impliedCageAt(digits, 51)) << "Its cells may repeat a digit";
}

} // namespace nonet

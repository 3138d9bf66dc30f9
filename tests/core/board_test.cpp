#include "support/test_data.h"

#include <nonet/solve/solve.h>

#include <gtest/gtest.h>

namespace nonet {

TEST(Geometry, EachCellIsInItsRowColumnAndBox)
{
    for (const GeometryPtr &geometry : test::sampleGeometries()) {
        for (const Cell cell : geometry->cells()) {
            EXPECT_EQ(geometry->cellAt(geometry->rowOf(cell).number, geometry->columnOf(cell).number), cell);
            EXPECT_TRUE(geometry->boxOf(cell).cellSet.contains(cell));
            EXPECT_FALSE(geometry->peerSet(cell).contains(cell));
        }
        for (const House &house : geometry->houses())
            EXPECT_EQ(house.cellSet.count(), geometry->size());
    }
}

TEST(Geometry, KnowsPeersAndOverlaps)
{
    EXPECT_EQ(Geometry::classic()->peers(40).size(), 20U);
    EXPECT_EQ(Geometry::classic()->overlaps().size(), 54U);
    EXPECT_EQ((*Geometry::diagonal(9))->peers(40).size(), 32U);
    EXPECT_EQ((*Geometry::boxed(6))->boxOf(9).cells, (std::vector<Cell>{3, 4, 5, 9, 10, 11}));
    EXPECT_EQ((*Geometry::boxed(16))->cells().count(), 256);
}

TEST(Geometry, RefusesImpossibleShapes)
{
    EXPECT_EQ(Geometry::boxed(7).error(), GeometryError::UnsupportedSize);
    EXPECT_EQ(Geometry::boxed(25).error(), GeometryError::UnsupportedSize);
    EXPECT_EQ(Geometry::jigsaw(4, std::vector<int>(16, 0)).error(), GeometryError::RegionOfWrongSize);
}

TEST(Geometry, EveryShapeCanBeFilled)
{
    for (const GeometryPtr &geometry : test::sampleGeometries())
        EXPECT_TRUE(solve(Grid(geometry)).solution.isSolved());
    EXPECT_EQ(countSolutions(Grid(*Geometry::boxed(4)), 1000), 288U);
    EXPECT_EQ(countSolutions(Grid(*Geometry::diagonal(4)), 1000), 48U);
}

TEST(Grid, ReadsOnlyLinesThatFitTheBoard)
{
    const GeometryPtr small = *Geometry::boxed(4);
    EXPECT_EQ(test::grid("1.0234..........", small).toLine('0'), "1002340000000000");
    EXPECT_FALSE(Grid::fromLine("5...............", small));
    EXPECT_FALSE(Grid::fromLine("x...............", small));
    EXPECT_FALSE(Grid::fromLine("1...", small));
    const std::string large = "9AG" + std::string(253, '.');
    EXPECT_EQ(test::grid(large, *Geometry::boxed(16))[2], 16);
    EXPECT_EQ(test::grid(large, *Geometry::boxed(16)).toLine(), large);
}

TEST(Grid, OffersCandidatesAndClashes)
{
    Grid grid = test::easyPuzzle();
    EXPECT_EQ(grid.candidates(2), (DigitSet{1, 2, 4}));
    EXPECT_TRUE(grid.candidates(0).empty());
    EXPECT_TRUE(grid.clashes().empty());
    grid.set(2, 7);
    EXPECT_EQ(grid.clashes(), (CellSet{2, 4}));
    EXPECT_TRUE(test::easySolution().contains(test::easyPuzzle()));
    EXPECT_FALSE(test::easySolution().contains(grid));
}

} // namespace nonet

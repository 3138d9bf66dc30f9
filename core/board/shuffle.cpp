#include <nonet/board/shuffle.h>

#include <algorithm>
#include <numeric>

namespace nonet {
namespace {

/// Where each row and column goes.
struct Rearrangement {
    std::vector<int> rows;
    std::vector<int> columns;
    bool transposed = false;

    Cell destination(const Geometry &geometry, Cell cell) const
    {
        const int row = rows[cell / geometry.size()];
        const int column = columns[cell % geometry.size()];
        return transposed ? geometry.cellAt(column, row) : geometry.cellAt(row, column);
    }
};

std::vector<int> linesInOrder(int count, bool reversed = false)
{
    std::vector<int> lines(count);
    std::iota(lines.begin(), lines.end(), 0);
    if (reversed)
        std::ranges::reverse(lines);
    return lines;
}

std::vector<int> randomPermutation(int count, Random &random)
{
    std::vector<int> order = linesInOrder(count);
    random.shuffle(order);
    return order;
}

/// Lines stay with the others of their band or stack, which is `thickness` lines thick.
std::vector<int> permutedLines(int size, int thickness, Random &random)
{
    std::vector<int> lines;
    for (const int group : randomPermutation(size / thickness, random)) {
        for (const int line : randomPermutation(thickness, random))
            lines.push_back(group * thickness + line);
    }
    return lines;
}

bool keepsHouses(const Geometry &geometry, const Rearrangement &rearrangement)
{
    return std::ranges::all_of(geometry.houses(), [&](const House &house) {
        CellSet image;
        for (const Cell cell : house.cells)
            image.insert(rearrangement.destination(geometry, cell));
        return std::ranges::find(geometry.houses(), image, &House::cellSet) != geometry.houses().end();
    });
}

Rearrangement randomRearrangement(const Geometry &geometry, Random &random)
{
    const int size = geometry.size();
    const bool plainBoxes = geometry.boxWidth() != 0 && !geometry.hasDiagonals();
    const auto lines = [&](int thickness) {
        return plainBoxes ? permutedLines(size, thickness, random) : linesInOrder(size, random.below(2) == 1);
    };
    // Leaving everything in place always keeps the houses, so this ends.
    for (;;) {
        Rearrangement rearrangement{lines(geometry.boxHeight()), lines(geometry.boxWidth()),
                                    random.below(2) == 1};
        if (geometry.isClassic() || keepsHouses(geometry, rearrangement))
            return rearrangement;
    }
}

} // namespace

Grid shuffled(const Grid &grid, Random &random)
{
    const Geometry &geometry = grid.geometry();
    const Rearrangement rearrangement = randomRearrangement(geometry, random);
    const std::vector<int> labels = randomPermutation(geometry.size(), random);
    Grid result(grid.sharedGeometry());
    for (const Cell cell : grid.filledCells())
        result.set(rearrangement.destination(geometry, cell), labels[grid[cell] - 1] + 1);
    return result;
}

} // namespace nonet

#include <nonet/board/geometry.h>

#include <algorithm>

namespace nonet {
namespace {

constexpr int smallestSize = 4;

/// 0 where `size` is prime and so has no boxes.
int boxWidthFor(int size)
{
    for (int width = 2; width < size; ++width) {
        if (size % width == 0 && width * width >= size)
            return width;
    }
    return 0;
}

std::vector<int> boxRegions(int size, int width)
{
    const int height = size / width;
    std::vector<int> regions(size * size);
    for (Cell cell = 0; cell < size * size; ++cell)
        regions[cell] = cell / size / height * height + cell % size / width;
    return regions;
}

std::vector<Cell> cellsInLine(Cell first, int stride, int count)
{
    std::vector<Cell> cells(count);
    for (int i = 0; i < count; ++i)
        cells[i] = first + i * stride;
    return cells;
}

} // namespace

const GeometryPtr &Geometry::classic()
{
    static const Geometry geometry(9, boxRegions(9, 3), 3, false);
    // The pointer owns nothing, so threads that copy grids share no reference count.
    static const GeometryPtr pointer(GeometryPtr(), &geometry);
    return pointer;
}

Geometry::Made Geometry::boxed(int size)
{
    return size == 9 ? classic() : withBoxes(size, false);
}

Geometry::Made Geometry::diagonal(int size)
{
    return withBoxes(size, true);
}

Geometry::Made Geometry::withBoxes(int size, bool diagonals)
{
    const int width = size <= maxSize ? boxWidthFor(size) : 0;
    if (width == 0)
        return GeometryError::UnsupportedSize;
    return GeometryPtr(new Geometry(size, boxRegions(size, width), width, diagonals));
}

Geometry::Made Geometry::jigsaw(int size, std::vector<int> regions)
{
    if (size < smallestSize || size > maxSize || static_cast<int>(regions.size()) != size * size)
        return GeometryError::UnsupportedSize;
    for (int region = 0; region < size; ++region) {
        if (std::ranges::count(regions, region) != size)
            return GeometryError::RegionOfWrongSize;
    }
    return GeometryPtr(new Geometry(size, std::move(regions), 0, false));
}

Geometry::Geometry(int size, std::vector<int> regions, int boxWidth, bool diagonals)
    : m_size(size)
    , m_boxWidth(boxWidth)
    , m_classic(size == 9 && boxWidth == 3 && !diagonals)
    , m_regions(std::move(regions))
    , m_housesOf(size * size)
{
    std::vector<std::vector<Cell>> boxCells(size);
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        m_cells.insert(cell);
        boxCells[m_regions[cell]].push_back(cell);
    }
    for (int row = 0; row < size; ++row)
        addHouse(HouseKind::Row, row, cellsInLine(row * size, 1, size));
    for (int column = 0; column < size; ++column)
        addHouse(HouseKind::Column, column, cellsInLine(column, size, size));
    for (int box = 0; box < size; ++box)
        addHouse(HouseKind::Box, box, std::move(boxCells[box]));
    if (diagonals) {
        addHouse(HouseKind::Diagonal, 0, cellsInLine(0, size + 1, size));
        addHouse(HouseKind::Diagonal, 1, cellsInLine(size - 1, size - 1, size));
    }
    findPeersAndOverlaps();
}

void Geometry::addHouse(HouseKind kind, int number, std::vector<Cell> cells)
{
    House house{kind, number, static_cast<int>(m_houses.size()), std::move(cells), {}};
    for (const Cell cell : house.cells) {
        house.cellSet.insert(cell);
        m_housesOf[cell].push_back(house.index);
    }
    m_houses.push_back(std::move(house));
}

void Geometry::findPeersAndOverlaps()
{
    m_peers.resize(cellCount());
    m_peerSets.resize(cellCount());
    for (const Cell cell : m_cells) {
        for (const int house : m_housesOf[cell])
            m_peerSets[cell] |= m_houses[house].cellSet;
        m_peerSets[cell].erase(cell);
        for (const Cell peer : m_peerSets[cell])
            m_peers[cell].push_back(peer);
    }
    for (const House &first : houses()) {
        for (const House &second : houses().subspan(first.index + 1)) {
            const CellSet shared = first.cellSet & second.cellSet;
            if (shared.count() > 1)
                m_overlaps.push_back({first.index, second.index, shared});
        }
    }
}

bool Geometry::operator==(const Geometry &other) const
{
    return this == &other || (m_regions == other.m_regions && hasDiagonals() == other.hasDiagonals());
}

} // namespace nonet

#include "generate/orbits.h"

#include <algorithm>

namespace nonet::detail {
namespace {

Cell symmetricCell(const Geometry &geometry, Symmetry symmetry, Cell cell)
{
    const int last = geometry.size() - 1;
    const int row = cell / geometry.size();
    const int column = cell % geometry.size();
    switch (symmetry) {
    case Symmetry::None: break;
    case Symmetry::Rotate180: return geometry.cellAt(last - row, last - column);
    case Symmetry::Rotate90: return geometry.cellAt(column, last - row);
    case Symmetry::Mirror: return geometry.cellAt(row, last - column);
    case Symmetry::Diagonal: return geometry.cellAt(column, row);
    }
    return cell;
}

} // namespace

Orbit::Orbit(const Geometry &geometry, Symmetry symmetry, Cell first)
{
    for (Cell cell = first; m_size == 0 || cell != first; cell = symmetricCell(geometry, symmetry, cell))
        m_cells[m_size++] = cell;
}

std::vector<Orbit> orbitsOf(const Geometry &geometry, Symmetry symmetry)
{
    std::vector<Orbit> orbits;
    for (const Cell cell : geometry.cells()) {
        const Orbit orbit(geometry, symmetry, cell);
        if (cell == *std::ranges::min_element(orbit))
            orbits.push_back(orbit);
    }
    return orbits;
}

bool canTotal(std::span<const Orbit> orbits, int cells)
{
    if (cells < 0)
        return false;
    // Each size divides the next, so taking the largest first never spoils a sum.
    std::array<int, Orbit::largest + 1> counts{};
    for (const Orbit &orbit : orbits)
        ++counts[orbit.size()];
    for (int size = Orbit::largest; size > 0; size /= 2)
        cells -= size * std::min(counts[size], cells / size);
    return cells == 0;
}

} // namespace nonet::detail

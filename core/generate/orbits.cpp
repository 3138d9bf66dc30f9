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

Grid Orbit::takenFrom(Grid puzzle) const
{
    for (const Cell cell : *this)
        puzzle.set(cell, 0);
    return puzzle;
}

Grid Orbit::addedTo(Grid puzzle, const Grid &solution) const
{
    for (const Cell cell : *this)
        puzzle.set(cell, solution[cell]);
    return puzzle;
}

Orbits orbitsOf(const Geometry &geometry, Symmetry symmetry)
{
    Orbits orbits;
    for (const Cell cell : geometry.cells()) {
        const Orbit orbit(geometry, symmetry, cell);
        if (cell == *std::ranges::min_element(orbit))
            orbits.push_back(orbit);
    }
    return orbits;
}

Orbits givenOrbits(const Grid &puzzle, const Orbits &orbits)
{
    Orbits given = orbits;
    std::erase_if(given, [&](const Orbit &orbit) { return !orbit.isGivenIn(puzzle); });
    return given;
}

Orbits emptyOrbits(const Grid &puzzle, const Orbits &orbits)
{
    Orbits empty = orbits;
    std::erase_if(empty, [&](const Orbit &orbit) { return orbit.isGivenIn(puzzle); });
    return empty;
}

OrbitTally::OrbitTally(const Orbits &orbits)
{
    for (const Orbit &orbit : orbits)
        ++m_counts[orbit.size()];
}

OrbitTally OrbitTally::without(const Orbit &orbit) const
{
    OrbitTally rest = *this;
    --rest.m_counts[orbit.size()];
    return rest;
}

bool OrbitTally::canTotal(int cells) const
{
    // Each size divides the next, so taking the largest first never spoils a sum.
    for (int size = Orbit::largest; size > 0 && cells > 0; size /= 2)
        cells -= size * std::min(m_counts[size], cells / size);
    return cells == 0;
}

} // namespace nonet::detail

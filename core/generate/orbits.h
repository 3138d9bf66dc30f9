#pragma once

#include <nonet/board/grid.h>
#include <nonet/generate/symmetry.h>

namespace nonet::detail {

/// Cells that a symmetry maps onto each other, and that are therefore given or empty together.
class Orbit
{
public:
    static constexpr int largest = 4;

    Orbit(const Geometry &geometry, Symmetry symmetry, Cell first);

    int size() const { return m_size; }
    Cell operator[](int index) const { return m_cells[index]; }
    const Cell *begin() const { return m_cells.data(); }
    const Cell *end() const { return m_cells.data() + m_size; }

    bool isGivenIn(const Grid &puzzle) const { return puzzle[m_cells[0]] != 0; }
    /// `puzzle` without this orbit's clues.
    Grid takenFrom(Grid puzzle) const;
    /// `puzzle` with this orbit's digits of `solution`.
    Grid addedTo(Grid puzzle, const Grid &solution) const;

private:
    std::array<Cell, largest> m_cells{};
    int m_size = 0;
};

using Orbits = std::vector<Orbit>;

/// Every cell is in exactly one.
Orbits orbitsOf(const Geometry &geometry, Symmetry symmetry);
Orbits givenOrbits(const Grid &puzzle, const Orbits &orbits);
Orbits emptyOrbits(const Grid &puzzle, const Orbits &orbits);

/// How many orbits there are of each size, to tell which clue counts are within reach.
class OrbitTally
{
public:
    explicit OrbitTally(const Orbits &orbits);

    OrbitTally without(const Orbit &orbit) const;
    /// Whether some of the orbits have exactly `cells` cells between them.
    bool canTotal(int cells) const;

private:
    std::array<int, Orbit::largest + 1> m_counts{};
};

} // namespace nonet::detail

#pragma once

#include <nonet/board/geometry.h>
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

private:
    std::array<Cell, largest> m_cells{};
    int m_size = 0;
};

/// Every cell is in exactly one.
std::vector<Orbit> orbitsOf(const Geometry &geometry, Symmetry symmetry);

/// Whether some of `orbits` have exactly `cells` cells between them.
bool canTotal(std::span<const Orbit> orbits, int cells);

} // namespace nonet::detail

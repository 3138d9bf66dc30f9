#pragma once

#include "photo/cell_seeds.h"
#include "photo/lattice.h"

#include <optional>

namespace nonet::photo {

/// Follows lines through a picture, and counts the work.
class LatticeTracer
{
public:
    LatticeTracer(const Pyramid &pyramid, const CancelToken &cancel);

    int probes() const { return m_probes; }
    Sightings sight(const Lattice &lattice, Ink ink);
    /// Moved onto the nearest lines, unless that would ruin its shape.
    Lattice settled(const Lattice &lattice, Ink ink);
    /// The seed's cell, if lines enclose it, with a row or a column added for as long as the lines go on.
    std::optional<Lattice> grow(const CellSeed &seed, Ink ink);
    /// With the likeliest row or column added, however faint, until it has `size` of each or none is left.
    Lattice completed(Lattice lattice, int size, Ink ink);

private:
    Lattice grow(Lattice lattice, Ink ink);
    bool growDown(Lattice &lattice, Ink ink);

    const Pyramid &m_pyramid;
    const CancelToken &m_cancel;
    int m_probes = 0;
};

} // namespace nonet::photo

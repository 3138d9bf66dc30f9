#pragma once

#include "photo/cell_seeds.h"
#include "photo/lattice.h"

#include <optional>

namespace nonet::photo {

/// Follows lines through a picture, until it is cancelled or has done a fixed amount of work.
class LatticeTracer
{
public:
    LatticeTracer(const Pyramid &pyramid, const CancelToken &cancel);

    bool exhausted() const;
    Sightings sight(const Lattice &lattice, Ink ink);
    /// Moved onto the nearest lines, unless that would ruin its shape.
    Lattice settled(const Lattice &lattice, Ink ink);
    /// The seed's cell, if lines enclose it, with a row or a column added for as long as the lines go on.
    std::optional<Lattice> grow(const CellSeed &seed, Ink ink);
    Lattice grow(Lattice lattice, Ink ink);

private:
    bool growDown(Lattice &lattice, Ink ink);

    const Pyramid &m_pyramid;
    const CancelToken &m_cancel;
    int m_probes = 0;
};

} // namespace nonet::photo

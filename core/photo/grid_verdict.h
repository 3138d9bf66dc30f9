#pragma once

#include "photo/lattice_growth.h"

namespace nonet::photo {

/// What a lattice turned out to be.
struct Verdict {
    Lattice lattice; ///< 9x9 if there is no fault.
    Ink ink = Ink::Dark;
    float clarity = 0;
    std::optional<PictureFault> fault;
};

/// Tells a 9x9 grid from one that is cut off, of another size, or no Sudoku at all. It first drops a row that
/// belongs to something beside the grid, or adds one that was too faint to follow, where the boxes show
/// which.
Verdict judgeLattice(LatticeTracer &tracer, const GreyImage &image, const Lattice &lattice, Ink ink);

} // namespace nonet::photo

#pragma once

#include "photo/cell_patches.h"

namespace nonet::photo {

struct SeenCell {
    CellGuess guess;
    CellShades shades;
    Patch patch{};
};

using SeenCells = std::vector<SeenCell>; ///< All 81.

struct UprightCells {
    Mesh mesh; ///< From the puzzle's own top left corner.
    SeenCells cells;
};

/// What each cell looks like by itself, at the quarter turn where the digits stand upright.
UprightCells readUprightCells(const GreyImage &image, const FoundGrid &grid, const CancelToken &cancel);

} // namespace nonet::photo

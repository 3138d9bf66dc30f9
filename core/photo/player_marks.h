#pragma once

#include "photo/upright_cells.h"

namespace nonet::photo {

/// What a player has added in a screenshot, and the net took for digits.
struct PlayerMarks {
    CellSet entries; ///< Only if the other digits have one solution.
    CellSet notes;   ///< Lone ones that are large for a note, but small beside the board's digits.
};

/// Programs tell givens from entries by their ink, their weight or the shade of their cells. A photo is too
/// uneven for any of these to be trusted, and has no such marks.
PlayerMarks playerMarks(const GreyImage &image, const UprightCells &board, const CancelToken &cancel);

} // namespace nonet::photo

#pragma once

#include "photo/flat_board.h"
#include "photo/lattice.h"

namespace nonet::photo {

/// `sightings` are those of the board's own lines, at the same quarter turn.
GridLook lookOfGrid(const FlatBoard &board, const Sightings &sightings, const CancelToken &cancel);

/// Whether the board has the solid blocks of a crossword or a Kakuro.
bool hasBlocks(const FlatBoard &board);

} // namespace nonet::photo

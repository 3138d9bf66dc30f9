#pragma once

#include "photo/settle.h"
#include "photo/upright_cells.h"

namespace nonet::photo {

/// What each cell may hold as a given. A board's print is all of one size and one ink, so a digit that
/// differs from the rest is likelier to be handwriting than it seemed by itself. Handwriting is no given,
/// unless the whole puzzle is written by hand.
BoardOdds oddsOfGivens(const SeenCells &cells);

} // namespace nonet::photo

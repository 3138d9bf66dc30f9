#pragma once

#include "photo/flat_board.h"

namespace nonet::photo {

/// Lines just inside the cells' sides, or small sums in one corner of many cells.
bool showsCages(const FlatBoard &board);

/// A long diagonal that is drawn or shaded.
bool hasMarkedDiagonal(const FlatBoard &board);

/// Lines, dots or letters across the grid's lines, shapes in cells, shaded windows, or clues outside.
bool hasOtherOrnaments(const FlatBoard &board);

} // namespace nonet::photo

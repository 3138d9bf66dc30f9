#pragma once

#include <nonet/board/grid.h>
#include <nonet/support/random.h>

namespace nonet {

/// The same puzzle in disguise: as many clues, as many solutions and the same logic.
/// Digits are relabelled. With plain boxes, rows, columns, bands and stacks are permuted too, and the grid
/// may be transposed; a diagonal or jigsaw board is turned or reflected where that keeps its houses.
/// The result has the geometry of `grid`, except that a board with more rules than its houses is reshaped().
Grid shuffled(const Grid &grid, Random &random);

/// As shuffled(), but a jigsaw's regions and any constraints are turned or reflected with the digits, so the
/// result may have another geometry. The one relabelling among cages or thermometers counts from the other
/// end, with the constraints to match.
Grid reshaped(const Grid &grid, Random &random);

} // namespace nonet

#pragma once

#include <nonet/board/grid.h>
#include <nonet/support/random.h>

namespace nonet {

/// The same puzzle in disguise: as many clues, as many solutions and the same logic.
/// Digits are relabelled. With plain boxes, rows, columns, bands and stacks are permuted too, and the grid
/// may be transposed; a diagonal or jigsaw board is turned or reflected where that keeps its houses.
Grid shuffled(const Grid &grid, Random &random);

} // namespace nonet

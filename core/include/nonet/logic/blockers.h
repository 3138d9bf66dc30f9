#pragma once

#include <nonet/board/grid.h>

namespace nonet {

/// A few written copies of `digit` that between them shut it out of `cells`, as far as written digits do.
CellSet blockersOf(const Grid &grid, Digit digit, CellSet cells);

} // namespace nonet

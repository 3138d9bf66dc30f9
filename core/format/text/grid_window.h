#pragma once

#include "format/text/row.h"

namespace nonet::detail {

/// The grids of `side` that use up all of `rows`, leaving aside headings, labels, margins and spacers; or
/// none. Every row has at least `side` cells.
std::vector<GridFinding> gridsFilling(Rows rows, int side);

/// Whether there are grids, and each is read and has no clashes.
bool areSound(std::span<const GridFinding> grids);

} // namespace nonet::detail

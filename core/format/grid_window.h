#pragma once

#include "format/grid_faults.h"

namespace nonet::detail {

/// The grids that use up all of `rows`, leaving aside headings, labels, margins and spacers; or none.
/// Every row has at least nine cells.
std::vector<GridFinding> gridsFilling(Rows rows);

} // namespace nonet::detail

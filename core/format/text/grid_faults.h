#pragma once

#include "format/text/row.h"

namespace nonet::detail {

/// Accounts for rows that form no grid: a wrapped line, a 4x4 or 6x6 puzzle, a title, or a fault to be named.
/// Returns how many it dealt with, which unless `isLast` leaves out the last few.
std::size_t explainStrayRows(Rows rows, bool isLast, std::vector<GridFinding> &findings);

} // namespace nonet::detail

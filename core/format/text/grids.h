#pragma once

#include "format/text/row.h"

namespace nonet::detail {

/// Splits rows that follow one another, with no prose between them, into grids and faults.
/// Unless `isLast`, the last few rows are kept for the next call; all others are removed.
std::vector<GridFinding> takeGrids(std::vector<Row> &rows, bool isLast);

} // namespace nonet::detail

#pragma once

#include "format/text/row.h"

/// From the cells of a grid, row by row, to a position.
namespace nonet::detail {

/// Whether each cell is empty or lists digits up to `side`.
bool areMarks(std::span<const RowCell> cells, int side);

/// Takes cells that areMarks().
Position positionOfMarks(std::span<const RowCell> cells, const GeometryPtr &geometry);

/// Nothing if a cell does not fit, if a few lone groups of digits look like slips, or if cells that are not
/// 9x9 could as well be something else. A `boxWidth` of 0 stands for the usual boxes.
std::optional<Position> positionOf(std::span<const RowCell> cells, int side = classicSide, int boxWidth = 0);

} // namespace nonet::detail

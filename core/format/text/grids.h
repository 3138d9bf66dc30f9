#pragma once

#include "format/text/row.h"

/// From rows to grids: takeGrids(), and then the stages that it goes through.
namespace nonet::detail {

/// Splits rows that follow one another, with no prose between them, into grids and faults.
/// Unless `isLast`, the last few rows are kept for the next call; all others are removed.
std::vector<GridFinding> takeGrids(std::vector<Row> &rows, bool isLast);

/// The grids of `side` that use up all of `rows`, leaving aside headings, labels, margins and spacers; or
/// none. Every row has at least `side` cells.
std::vector<GridFinding> gridsFilling(Rows rows, int side);

/// Whether there are grids, and each is read and has no clashes.
bool areSound(std::span<const GridFinding> grids);

/// Accounts for rows that form no grid: a wrapped word, a 4x4 or 6x6 puzzle, a title, or a fault to be named.
/// Returns how many it dealt with, which unless `isLast` leaves out the last few.
std::size_t explainStrayRows(Rows rows, bool isLast, std::vector<GridFinding> &findings);

/// Whether each cell is empty or lists digits up to `side`.
bool areMarks(std::span<const RowCell> cells, int side);

/// Takes cells that areMarks().
Position positionOfMarks(std::span<const RowCell> cells, const GeometryPtr &geometry);

/// Nothing if a cell does not fit, if a few lone groups of digits look like slips, or if cells that are not
/// 9x9 could as well be something else. A `boxWidth` of 0 stands for the usual boxes.
std::optional<Position> positionOf(std::span<const RowCell> cells, int side = classicSide, int boxWidth = 0);

} // namespace nonet::detail

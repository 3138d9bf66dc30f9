#pragma once

#include <nonet/board/shape.h>

#include <QLineF>
#include <QPolygonF>

/// The lines of a board that depend on its shape, measured in cells, for the screen and for paper.
namespace nonet {

/// The longest straight runs of border between boxes or regions, without the frame.
QList<QLineF> regionBorders(const Shape &shape);

/// The closed outlines of `cells`, drawn `inset` within them. The first starts at the first cell's top left.
QList<QPolygonF> insetOutlines(const CellSet &cells, int size, QSizeF inset);

/// For each cell, a tint from 1 to 7 that its area shares with no area beside it, as far as seven allow.
/// Cells in no area get 0.
QList<int> areaTints(const std::vector<CellSet> &areas, int size);

} // namespace nonet

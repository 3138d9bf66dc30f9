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

} // namespace nonet

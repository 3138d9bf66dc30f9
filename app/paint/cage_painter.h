#pragma once

#include <nonet/board/geometry.h>

#include <QRectF>

class QPainter;

namespace nonet {

/// A board is drawn in hundredths of a cell, so that it is alike at every size.
inline constexpr int cellUnits = 100;

/// Large sums leave room for a digit, but not for notes.
enum class SumSize { Small, Large };

/// The part of every cell that outlines and small sums leave free.
inline constexpr QRectF roomWithinCage(13, 26, 74, 63);

/// Draws a dashed outline just inside each cage, with its sum in a gap at the first corner.
void paintCages(QPainter &painter, const Geometry &geometry, SumSize sumSize);

} // namespace nonet

#pragma once

#include "photo/point.h"

#include <nonet/photo/read_picture.h>

#include <array>

namespace nonet::photo {

/// Where the corners of a 9x9 grid's cells lie in a picture, on the middles of its lines.
struct Mesh {
    std::array<std::array<Point, 10>, 10> corners; ///< By row, then column.

    /// The place `x` cells from the left border and `y` from the top one. It may lie outside the grid.
    Point at(float x, float y) const;
    /// The side of an average cell, in pixels.
    float cellSide() const;
};

/// A cell as a square of `side` pixels that covers `span` cells each way, about the cell's centre.
/// Shades are the picture's own, averaged where it is shrunk. Past its edge, the last pixel repeats.
GreyImage sampleCell(const GreyImage &image, const Mesh &mesh, int row, int column, int side, float span);

/// The whole grid, from border to border, with `cellSide` pixels to a cell.
GreyImage straighten(const GreyImage &image, const Mesh &mesh, int cellSide, const CancelToken &cancel = {});

/// The same, with `margin` more cells on each side.
GreyImage straightenWithMargin(const GreyImage &image, const Mesh &mesh, int cellSide, int margin,
                               const CancelToken &cancel);

} // namespace nonet::photo

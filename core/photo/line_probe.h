#pragma once

#include "photo/point.h"
#include "photo/pyramid.h"

namespace nonet::photo {

/// Whether a grid's lines are darker or lighter than its cells.
enum class Ink { Dark, Light };

/// What was found where one side of one cell was expected.
struct LineSighting {
    Point middle;
    bool inPicture = false;
    /// From 0 to 1: how evenly the line runs. A faint line in a shadow scores well, and bold text does not.
    float clarity = 0;
    float contrast = 0; ///< In shades. It grows with the line's width too.
};

/// Looks for a line within a quarter of a cell of `from`-`to`. `across` is one cell's step across it.
LineSighting probeLine(const Pyramid &pyramid, Point from, Point to, Point across, Ink ink);

} // namespace nonet::photo

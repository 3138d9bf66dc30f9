#pragma once

#include "photo/line_probe.h"

#include <vector>

namespace nonet::photo {

/// The corners of any number of rows and columns of cells, never mirrored.
/// Code is written for one side or one direction, and reaches the others through turned().
class Lattice
{
public:
    Lattice(int rows, int columns);

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    Point &at(int row, int column) { return m_corners[row * (m_columns + 1) + column]; }
    Point at(int row, int column) const { return m_corners[row * (m_columns + 1) + column]; }
    Point centre() const;
    float area() const;
    float cellSide() const;
    bool covers(Point place) const;
    /// Whether every cell has a likely shape and size. This also rules out corners that are not numbers.
    bool isRegular() const;

    /// The sharpest kink or change of pace in any of its lines, in cells. A bent page has little.
    float roughness() const;

    /// The same cells, numbered so that the right side becomes the bottom.
    Lattice turned() const;
    /// Some of the cells. Where they reach past the present ones, the lines are carried straight on.
    Lattice part(int top, int left, int rows, int columns) const;
    /// With one more row, which carries on the bend that the last two share.
    Lattice extended() const;
    /// Each cell cut into `parts` by `parts`.
    Lattice divided(int parts) const;

private:
    Point placeOf(float row, float column) const;

    int m_rows;
    int m_columns;
    std::vector<Point> m_corners;
};

/// One direction's lines, each as the sightings of its cells' sides.
using Lines = std::vector<std::vector<LineSighting>>;

struct Sightings {
    Lines level;   ///< From the top, each from the left.
    Lines upright; ///< From the left, each from the top.
};

Sightings sightLines(const Pyramid &pyramid, const Lattice &lattice, Ink ink);

/// The mean clarity of those that are in the picture, or 0.
float meanClarity(const std::vector<LineSighting> &line);
float meanClarity(const Lines &lines);
float meanClarity(const Sightings &sightings);

} // namespace nonet::photo

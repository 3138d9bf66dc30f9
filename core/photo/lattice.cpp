#include "photo/lattice.h"

#include <algorithm>

namespace nonet::photo {

Lattice::Lattice(int rows, int columns)
    : m_rows(rows)
    , m_columns(columns)
    , m_corners(std::size_t(rows + 1) * (columns + 1))
{}

Point Lattice::centre() const
{
    return placeOf(float(m_rows) / 2, float(m_columns) / 2);
}

float Lattice::area() const
{
    return cross(at(m_rows, m_columns) - at(0, 0), at(m_rows, 0) - at(0, m_columns)) / 2;
}

float Lattice::cellSide() const
{
    return std::sqrt(area() / float(m_rows * m_columns));
}

bool Lattice::covers(Point place) const
{
    const auto inside = [&](Point from, Point to) { return cross(to - from, place - from) >= 0; };
    return inside(at(0, 0), at(0, m_columns)) && inside(at(0, m_columns), at(m_rows, m_columns))
           && inside(at(m_rows, m_columns), at(m_rows, 0)) && inside(at(m_rows, 0), at(0, 0));
}

bool Lattice::isRegular() const
{
    const float usual = area() / float(m_rows * m_columns);
    for (int row = 0; row < m_rows; ++row) {
        for (int column = 0; column < m_columns; ++column) {
            const Point along = at(row, column + 1) - at(row, column);
            const Point down = at(row + 1, column) - at(row, column);
            const float spanned = cross(along, down);
            const float longer = std::max(length(along), length(down));
            if (!(spanned > 25 && spanned > usual / 4 && spanned < usual * 4
                  && spanned > longer * longer / 4))
                return false;
        }
    }
    return true;
}

float Lattice::roughness() const
{
    float worst = 0;
    const auto measure = [&](Point before, Point corner, Point after) {
        worst = std::max(worst, 2 * length(before + after - corner * 2) / length(after - before));
    };
    for (int row = 0; row <= m_rows; ++row) {
        for (int column = 0; column <= m_columns; ++column) {
            if (row > 0 && row < m_rows)
                measure(at(row - 1, column), at(row, column), at(row + 1, column));
            if (column > 0 && column < m_columns)
                measure(at(row, column - 1), at(row, column), at(row, column + 1));
        }
    }
    return worst;
}

Lattice Lattice::turned() const
{
    Lattice result(m_columns, m_rows);
    for (int row = 0; row <= m_rows; ++row) {
        for (int column = 0; column <= m_columns; ++column)
            result.at(column, m_rows - row) = at(row, column);
    }
    return result;
}

Lattice Lattice::part(int top, int left, int rows, int columns) const
{
    Lattice result(rows, columns);
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column)
            result.at(row, column) = placeOf(float(top + row), float(left + column));
    }
    return result;
}

Lattice Lattice::extended() const
{
    Lattice result = part(0, 0, m_rows + 1, m_columns);
    if (m_rows < 2 || m_columns < 2)
        return result;
    Point bend;
    for (int column = 0; column <= m_columns; ++column)
        bend = bend + at(m_rows, column) + at(m_rows - 2, column) - at(m_rows - 1, column) * 2;
    // Only part of it, since it may be no more than a wide line between boxes.
    for (int column = 0; column <= m_columns; ++column)
        result.at(m_rows + 1, column) = result.at(m_rows + 1, column) + bend * (0.6F / float(m_columns + 1));
    return result;
}

Lattice Lattice::divided(int parts) const
{
    Lattice result(m_rows * parts, m_columns * parts);
    for (int row = 0; row <= result.rows(); ++row) {
        for (int column = 0; column <= result.columns(); ++column)
            result.at(row, column) = placeOf(float(row) / float(parts), float(column) / float(parts));
    }
    return result;
}

Point Lattice::placeOf(float row, float column) const
{
    const int top = std::clamp(int(row), 0, m_rows - 1);
    const int left = std::clamp(int(column), 0, m_columns - 1);
    return between(between(at(top, left), at(top, left + 1), column - float(left)),
                   between(at(top + 1, left), at(top + 1, left + 1), column - float(left)), row - float(top));
}

Sightings sightLines(const Pyramid &pyramid, const Lattice &lattice, Ink ink)
{
    const auto sight = [&](int lines, int cells, auto corner) {
        Lines result(lines + 1);
        for (int line = 0; line <= lines; ++line) {
            const int before = std::max(line - 1, 0);
            const int after = std::min(line + 1, lines);
            result[line].reserve(cells);
            for (int cell = 0; cell < cells; ++cell) {
                const Point across =
                    (corner(after, cell) - corner(before, cell)) * (1 / float(after - before));
                result[line].push_back(
                    probeLine(pyramid, corner(line, cell), corner(line, cell + 1), across, ink));
            }
        }
        return result;
    };
    return {
        sight(lattice.rows(), lattice.columns(), [&](int line, int cell) { return lattice.at(line, cell); }),
        sight(lattice.columns(), lattice.rows(), [&](int line, int cell) { return lattice.at(cell, line); })};
}

float meanClarity(const std::vector<LineSighting> &line)
{
    return meanClarity(Lines{line});
}

float meanClarity(const Lines &lines)
{
    float sum = 0;
    int count = 0;
    for (const std::vector<LineSighting> &line : lines) {
        for (const LineSighting &sighting : line) {
            sum += sighting.clarity;
            count += sighting.inPicture ? 1 : 0;
        }
    }
    return sum / float(std::max(count, 1));
}

float meanClarity(const Sightings &sightings)
{
    return (meanClarity(sightings.level) + meanClarity(sightings.upright)) / 2;
}

} // namespace nonet::photo

#pragma once

#include "photo/point.h"

#include <array>

namespace nonet::photo {

/// How a flat page looks in perspective.
struct Homography {
    std::array<double, 9> matrix{1, 0, 0, 0, 1, 0, 0, 0, 1};

    Point operator()(Point point) const;
    Homography inverse() const;
};

/// Finds the homography that best takes points to one known coordinate each, by least squares.
/// A point on a grid's line is such a point: which line it is on is known, but not how far along.
class HomographyFit
{
public:
    void addX(Point point, float x, float weight);
    void addY(Point point, float y, float weight);
    Homography solve() const;

private:
    using Equation = std::array<double, 9>; ///< Eight factors and their sum.
    void add(const Equation &equation, float weight);

    std::array<Equation, 8> m_normal{};
};

} // namespace nonet::photo

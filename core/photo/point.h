#pragma once

#include <cmath>

namespace nonet::photo {

/// A place in a picture, or a step between two. The first pixel covers (0, 0) to (1, 1).
struct Point {
    float x = 0;
    float y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
};

inline float length(Point step)
{
    return std::sqrt(step.x * step.x + step.y * step.y);
}

/// Positive if `b` lies clockwise of `a` on the screen.
inline float cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

inline Point between(Point a, Point b, float share)
{
    return a + (b - a) * share;
}

} // namespace nonet::photo

#include "photo/homography.h"

namespace nonet::photo {

Point Homography::operator()(Point point) const
{
    const auto &m = matrix;
    const double depth = m[6] * point.x + m[7] * point.y + m[8];
    return {float((m[0] * point.x + m[1] * point.y + m[2]) / depth),
            float((m[3] * point.x + m[4] * point.y + m[5]) / depth)};
}

Homography Homography::inverse() const
{
    // The adjugate will do, since a common factor changes nothing.
    const auto &m = matrix;
    return {{m[4] * m[8] - m[5] * m[7], m[2] * m[7] - m[1] * m[8], m[1] * m[5] - m[2] * m[4],
             m[5] * m[6] - m[3] * m[8], m[0] * m[8] - m[2] * m[6], m[2] * m[3] - m[0] * m[5],
             m[3] * m[7] - m[4] * m[6], m[1] * m[6] - m[0] * m[7], m[0] * m[4] - m[1] * m[3]}};
}

void HomographyFit::addX(Point point, float x, float weight)
{
    add({point.x, point.y, 1, 0, 0, 0, -x * point.x, -x * point.y, x}, weight);
}

void HomographyFit::addY(Point point, float y, float weight)
{
    add({0, 0, 0, point.x, point.y, 1, -y * point.x, -y * point.y, y}, weight);
}

void HomographyFit::add(const Equation &equation, float weight)
{
    for (int row = 0; row < 8; ++row) {
        if (equation[row] == 0)
            continue;
        for (int column = 0; column < 9; ++column)
            m_normal[row][column] += weight * equation[row] * equation[column];
    }
}

Homography HomographyFit::solve() const
{
    // A few cells say little of the perspective, so it is held back. The matrix is then positive definite,
    // and needs no pivoting.
    std::array<Equation, 8> system = m_normal;
    for (int row = 0; row < 8; ++row)
        system[row][row] += row < 6 ? 1e-9 : 1;
    for (int pivot = 0; pivot < 8; ++pivot) {
        for (int row = 0; row < 8; ++row) {
            const double factor = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
            for (int column = pivot; column < 9; ++column)
                system[row][column] -= factor * system[pivot][column];
        }
    }
    Homography result;
    for (int row = 0; row < 8; ++row)
        result.matrix[row] = system[row][8] / system[row][row];
    return result;
}

} // namespace nonet::photo

#include "photo/mesh.h"

#include "photo/shade.h"

namespace nonet::photo {

namespace {

/// Fills a square of `side` pixels at `target`, whose rows are `stride` apart, from a four-sided patch.
void resamplePatch(const GreyImage &image, const std::array<Point, 4> &patch, int side, std::uint8_t *target,
                   int stride)
{
    const auto [topLeft, topRight, bottomLeft, bottomRight] = patch;
    const float longest = std::max(length(topRight - topLeft), length(bottomLeft - topLeft));
    // Each sample already blends two pixels each way.
    const int samples = std::clamp(int(longest / float(side) / 1.3F) + 1, 1, 8);
    const float step = 1 / float(side * samples);
    std::vector<float> sums(side);
    for (int y = 0; y < side; ++y) {
        std::fill(sums.begin(), sums.end(), 0.0F);
        for (int line = y * samples; line < (y + 1) * samples; ++line) {
            const float down = (float(line) + 0.5F) * step;
            const Point start = between(topLeft, bottomLeft, down);
            const Point pace = (between(topRight, bottomRight, down) - start) * step;
            for (int x = 0; x < side; ++x) {
                for (int sample = x * samples; sample < (x + 1) * samples; ++sample)
                    sums[x] += shadeAt(image, start + pace * (float(sample) + 0.5F));
            }
        }
        for (int x = 0; x < side; ++x)
            target[y * stride + x] = std::uint8_t(std::lrint(sums[x] / float(samples * samples)));
    }
}

std::array<Point, 4> patchOfCell(const Mesh &mesh, int row, int column, float span)
{
    const int top = std::clamp(row, 0, 8);
    const int left = std::clamp(column, 0, 8);
    const auto place = [&](float x, float y) {
        x += float(column - left);
        y += float(row - top);
        return between(between(mesh.corners[top][left], mesh.corners[top][left + 1], x),
                       between(mesh.corners[top + 1][left], mesh.corners[top + 1][left + 1], x), y);
    };
    const float low = 0.5F - span / 2;
    const float high = 0.5F + span / 2;
    return {place(low, low), place(high, low), place(low, high), place(high, high)};
}

} // namespace

Point Mesh::at(float x, float y) const
{
    const int column = std::clamp(int(x), 0, 8);
    const int row = std::clamp(int(y), 0, 8);
    return between(between(corners[row][column], corners[row][column + 1], x - float(column)),
                   between(corners[row + 1][column], corners[row + 1][column + 1], x - float(column)),
                   y - float(row));
}

float Mesh::cellSide() const
{
    return std::sqrt(std::abs(cross(corners[9][9] - corners[0][0], corners[9][0] - corners[0][9])) / 2) / 9;
}

GreyImage sampleCell(const GreyImage &image, const Mesh &mesh, int row, int column, int side, float span)
{
    GreyImage cell{side, side, std::vector<std::uint8_t>(std::size_t(side) * side)};
    resamplePatch(image, patchOfCell(mesh, row, column, span), side, cell.pixels.data(), side);
    return cell;
}

GreyImage straighten(const GreyImage &image, const Mesh &mesh, int cellSide, const CancelToken &cancel)
{
    return straightenWithMargin(image, mesh, cellSide, 0, cancel);
}

GreyImage straightenWithMargin(const GreyImage &image, const Mesh &mesh, int cellSide, int margin,
                               const CancelToken &cancel)
{
    const int cells = 9 + 2 * margin;
    const int side = cells * cellSide;
    GreyImage board{side, side, std::vector<std::uint8_t>(std::size_t(side) * side)};
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells && !cancel.cancelled(); ++column) {
            resamplePatch(image, patchOfCell(mesh, row - margin, column - margin, 1), cellSide,
                          &board.pixels[(row * side + column) * cellSide], side);
        }
    }
    return board;
}

} // namespace nonet::photo

#pragma once

#include "photo/mesh.h"

namespace nonet::photo {

/// A grid straightened, with a cell's width of margin, and with ink as the higher value in either theme.
/// Places are in cells from its top left corner.
class FlatBoard
{
public:
    static constexpr int cellPixels = 40;

    FlatBoard(const GreyImage &image, const Mesh &mesh, const CancelToken &cancel);

    bool lightOnDark() const { return m_lightOnDark; }
    float inkAt(Point place) const;
    /// The ink of a cell's background.
    float toneOf(int row, int column) const { return m_tones[row][column]; }
    /// By how much the boldest mark near a cell's middle stands out from its background.
    float markOf(int row, int column) const { return m_marks[row][column]; }
    /// By how much print stands out from its background.
    float contrast() const { return m_contrast; }
    /// By how much blank paper varies.
    float grain() const { return m_grain; }
    bool holdsDigit(int row, int column) const { return markOf(row, column) > 0.45F * m_contrast; }
    int digitCount() const;

private:
    using PerCell = std::array<std::array<float, 9>, 9>;

    /// Sorted, from a square of `span` cells each way about a cell's middle.
    std::vector<std::uint8_t> shadesIn(int row, int column, float span) const;

    GreyImage m_picture;
    bool m_lightOnDark = false;
    PerCell m_tones{};
    PerCell m_marks{};
    float m_contrast = 0;
    float m_grain = 0;
};

} // namespace nonet::photo

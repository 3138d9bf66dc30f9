#include "photo/flat_board.h"

#include "photo/shade.h"

namespace nonet::photo {

FlatBoard::FlatBoard(const GreyImage &image, const Mesh &mesh, const CancelToken &cancel)
    : m_picture(straightenWithMargin(image, mesh, cellPixels, 1, cancel))
{
    // Marks cover less of a cell than its background does, so they lie on the longer side of the median.
    int lightward = 0;
    for (int cell = 0; cell < 81; ++cell) {
        const std::vector<std::uint8_t> shades = shadesIn(cell / 9, cell % 9, 0.7F);
        const std::size_t few = shades.size() / 50;
        lightward += shades[few] + shades[shades.size() - 1 - few] - 2 * shades[shades.size() / 2];
    }
    m_lightOnDark = lightward > 0;
    if (!m_lightOnDark) {
        for (std::uint8_t &shade : m_picture.pixels)
            shade = std::uint8_t(255 - shade);
    }

    std::vector<float> boldest;
    std::vector<float> spreads;
    for (int row = 0; row < 9; ++row) {
        for (int column = 0; column < 9; ++column) {
            const std::vector<std::uint8_t> whole = shadesIn(row, column, 0.8F);
            m_tones[row][column] = whole[whole.size() / 3];
            m_marks[row][column] = float(shadesIn(row, column, 0.3F).back()) - m_tones[row][column];
            spreads.push_back(float(whole[whole.size() / 2] - whole[whole.size() / 10]));
            boldest.push_back(float(whole[whole.size() - 4]) - m_tones[row][column]);
        }
    }
    std::sort(boldest.begin(), boldest.end());
    std::sort(spreads.begin(), spreads.end());
    m_grain = spreads[spreads.size() / 4];
    constexpr float faintestPrint = 12;
    m_contrast = std::max(boldest[boldest.size() * 9 / 10], faintestPrint);
}

float FlatBoard::inkAt(Point place) const
{
    return shadeAt(m_picture, (place + Point{1, 1}) * cellPixels);
}

int FlatBoard::digitCount() const
{
    int count = 0;
    for (int cell = 0; cell < 81; ++cell)
        count += holdsDigit(cell / 9, cell % 9) ? 1 : 0;
    return count;
}

std::vector<std::uint8_t> FlatBoard::shadesIn(int row, int column, float span) const
{
    const int inset = int(cellPixels * (1 - span) / 2);
    std::array<int, 256> counts{};
    for (int y = (row + 1) * cellPixels + inset; y < (row + 2) * cellPixels - inset; ++y) {
        for (int x = (column + 1) * cellPixels + inset; x < (column + 2) * cellPixels - inset; ++x)
            ++counts[m_picture.pixels[y * m_picture.width + x]];
    }
    std::vector<std::uint8_t> shades;
    for (int shade = 0; shade < 256; ++shade)
        shades.insert(shades.end(), counts[shade], std::uint8_t(shade));
    return shades;
}

} // namespace nonet::photo

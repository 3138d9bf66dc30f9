#pragma once

#include "support/test_data.h"

#include <nonet/photo/read_picture.h>
#include <nonet/support/random.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>

namespace nonet::test {

/// A picture of a 9x9 grid, to which a test adds digits and then flaws.
class LetteredBoard
{
public:
    enum Face { Regular, Bold, Hand };

    struct Pen {
        Face face = Regular;
        double height = 0.52; ///< In cells.
        int shade = 20;
    };

    LetteredBoard()
    {
        // tests/data/glyphs/make.py describes this sheet.
        std::ifstream file(dataPath("glyphs/digits.pgm"), std::ios::binary);
        const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
        if (std::ssize(bytes) > 27 * glyphSide * glyphSide)
            m_glyphs.assign(bytes.end() - 27 * glyphSide * glyphSide, bytes.end());
        for (int line = 0; line <= 9; ++line) {
            const int width = line % 3 == 0 ? 4 : 2;
            const int at = margin + line * cellSide - width / 2;
            fill(at, margin - 2, width, 9 * cellSide + 4, 20);
            fill(margin - 2, at, 9 * cellSide + 4, width, 20);
        }
    }

    const GreyImage &image() const { return m_image; }

    /// `across` and `down` are from the middle of the cell, in cells.
    void write(Cell cell, Digit digit, const Pen &pen, double across = 0, double down = 0)
    {
        const double scale = glyphHeight / (pen.height * cellSide);
        for (int y = 0; y < cellSide; ++y) {
            for (int x = 0; x < cellSide; ++x) {
                double ink = 0;
                for (const double dy : {0.17, 0.5, 0.83}) {
                    for (const double dx : {0.17, 0.5, 0.83})
                        ink += inkOf(pen.face, digit, (x + dx - (0.5 + across) * cellSide) * scale,
                                     (y + dy - (0.5 + down) * cellSide) * scale);
                }
                std::uint8_t &shade = at(margin + cell % 9 * cellSide + x, margin + cell / 9 * cellSide + y);
                shade = std::uint8_t(std::lround(shade + (pen.shade - shade) * ink / 9));
            }
        }
    }

    void write(const Grid &digits, const Pen &pen)
    {
        for (const Cell cell : digits.filledCells())
            write(cell, digits[cell], pen);
    }

    void shade(const CellSet &cells, int shade)
    {
        for (const Cell cell : cells)
            fill(margin + cell % 9 * cellSide + 2, margin + cell / 9 * cellSide + 2, cellSide - 4,
                 cellSide - 4, shade);
    }

    void turnClockwise()
    {
        const GreyImage before = m_image;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                at(x, y) = before.pixels[(side - 1 - x) * side + y];
        }
    }

    /// Darkens all that lies left of an edge that runs down the middle column.
    void castShadow()
    {
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                at(x, y) =
                    std::uint8_t(at(x, y) * std::clamp(70 + 4 * x + y / 6 - 2 * side - 40, 45, 100) / 100);
        }
    }

    void invert()
    {
        for (std::uint8_t &shade : m_image.pixels)
            shade = 255 - shade;
    }

    /// Blurs the picture, all but `spared` pixels at each side of every cell.
    void blur(int passes, int spared = 0)
    {
        const auto blurs = [&](int place) {
            const int inCell = (place - margin + cellSide) % cellSide;
            return inCell >= spared && inCell < cellSide - spared;
        };
        for (int pass = 0; pass < 2 * passes; ++pass) {
            const std::vector<std::uint8_t> before = m_image.pixels;
            const int step = pass % 2 == 0 ? 1 : side;
            for (int i = side; i < side * (side - 1); ++i) {
                if (blurs(i % side) && blurs(i / side))
                    m_image.pixels[i] =
                        std::uint8_t((before[i - step] + before[i] + before[i + step] + 1) / 3);
            }
        }
    }

    /// Dim towards one corner, soft and grainy.
    void photograph()
    {
        blur(2);
        Random random(1);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                at(x, y) =
                    std::uint8_t((at(x, y) + 60) * (3 * side - x - y / 2) / (5 * side) + random.below(7));
        }
    }

private:
    static constexpr int glyphSide = 40;
    static constexpr int glyphHeight = 30;
    static constexpr int cellSide = 44;
    static constexpr int margin = 30;
    static constexpr int side = 9 * cellSide + 2 * margin;

    std::uint8_t &at(int x, int y) { return m_image.pixels[y * side + x]; }

    void fill(int left, int top, int width, int height, int shade)
    {
        for (int y = top; y < top + height; ++y)
            std::fill_n(&at(left, y), width, std::uint8_t(shade));
    }

    /// `x` and `y` are from the middle of the glyph.
    double inkOf(Face face, Digit digit, double x, double y) const
    {
        const double half = glyphSide / 2.0;
        if (x <= -half || x >= half || y <= -half || y >= half)
            return 0;
        const int row = face * glyphSide + int(y + half);
        return m_glyphs.at(row * 9 * glyphSide + (digit - 1) * glyphSide + int(x + half)) / 255.0;
    }

    GreyImage m_image{side, side, std::vector<std::uint8_t>(std::size_t(side) * side, 245)};
    std::vector<std::uint8_t> m_glyphs;
};

} // namespace nonet::test

#include "photo/grid_look.h"

#include "photo/ornaments.h"

#include <algorithm>
#include <numeric>

namespace nonet::photo {

namespace {

struct InnerSide {
    int before = 0; ///< The cells that it parts.
    int after = 0;
    float weight = 0;
};

/// Lightest first.
std::vector<InnerSide> weighInnerSides(const FlatBoard &board, const Sightings &sightings)
{
    std::vector<InnerSide> sides;
    const auto add = [&](int before, int after, const LineSighting &sighting) {
        // Print in a shadow has less contrast.
        const float tone = std::min(board.toneOf(before / 9, before % 9), board.toneOf(after / 9, after % 9));
        sides.push_back({before, after, sighting.contrast / (board.lightOnDark() ? 255 : 265 - tone)});
    };
    for (int line = 1; line < 9; ++line) {
        for (int cell = 0; cell < 9; ++cell) {
            add(9 * (line - 1) + cell, 9 * line + cell, sightings.level[line][cell]);
            add(9 * cell + line - 1, 9 * cell + line, sightings.upright[line][cell]);
        }
    }
    std::ranges::sort(sides, {}, &InnerSide::weight);
    return sides;
}

/// Joins cells across ever heavier sides. In a jigsaw, that makes regions of nine which are not boxes, and
/// which a clearly heavier side is needed to leave.
bool hasCrookedRegions(const FlatBoard &board, const Sightings &sightings)
{
    std::array<int, 81> regionOf{};
    std::iota(regionOf.begin(), regionOf.end(), 0);
    std::array<float, 81> innerWeights{};
    int crooked = 0;
    int square = 0;
    const auto count = [&](int region, float wall) {
        if (std::ranges::count(regionOf, region) != 9 || wall < 1.3F * innerWeights[region] / 8)
            return;
        int top = 8;
        int bottom = 0;
        int left = 8;
        int right = 0;
        for (int cell = 0; cell < 81; ++cell) {
            if (regionOf[cell] == region) {
                top = std::min(top, cell / 9);
                bottom = cell / 9;
                left = std::min(left, cell % 9);
                right = std::max(right, cell % 9);
            }
        }
        ++((bottom - top + 1) * (right - left + 1) > 9 ? crooked : square);
    };
    for (const InnerSide &side : weighInnerSides(board, sightings)) {
        const int kept = regionOf[side.before];
        const int joined = regionOf[side.after];
        if (kept == joined)
            continue;
        count(kept, side.weight);
        count(joined, side.weight);
        innerWeights[kept] += innerWeights[joined] + side.weight;
        std::ranges::replace(regionOf, joined, kept);
    }
    return crooked >= 4 || (crooked >= 2 && crooked + square >= 7);
}

} // namespace

GridLook lookOfGrid(const FlatBoard &board, const Sightings &sightings, const CancelToken &cancel)
{
    if (showsCages(board))
        return GridLook::Killer;
    if (!cancel.cancelled() && hasCrookedRegions(board, sightings))
        return GridLook::Jigsaw;
    if (hasMarkedDiagonal(board))
        return GridLook::Diagonal;
    return !cancel.cancelled() && hasOtherOrnaments(board) ? GridLook::OtherVariant : GridLook::Classic;
}

bool hasBlocks(const FlatBoard &board)
{
    const auto shadeOf = [&](int row, int column) {
        const float tone = board.toneOf(std::clamp(row, 0, 8), std::clamp(column, 0, 8));
        return board.lightOnDark() ? tone : 255 - tone;
    };
    std::array<float, 81> shades{};
    for (int cell = 0; cell < 81; ++cell)
        shades[cell] = shadeOf(cell / 9, cell % 9);
    std::sort(shades.begin(), shades.end());
    int blocks = 0;
    int written = 0;
    for (int row = 0; row < 9; ++row) {
        for (int column = 0; column < 9; ++column) {
            // A shadow has paper on one side only.
            const float paper = std::max(std::min(shadeOf(row - 1, column), shadeOf(row + 1, column)),
                                         std::min(shadeOf(row, column - 1), shadeOf(row, column + 1)));
            if (shadeOf(row, column) > 0.5F * std::min(paper, shades[44]) - 10)
                continue;
            ++blocks;
            const Point middle{float(column) + 0.5F, float(row) + 0.5F};
            float least = 255;
            float most = 0;
            for (int step = -6; step <= 6; ++step) {
                const float ink = board.inkAt(middle + Point{0.04F, 0.02F} * float(step));
                least = std::min(least, ink);
                most = std::max(most, ink);
            }
            written += most - least > (paper - shadeOf(row, column)) / 3 ? 1 : 0;
        }
    }
    // Dark cells that hold digits are a dark theme's, beside highlighted ones.
    return blocks >= 3 && written * 8 < blocks
           && (board.digitCount() < 17 || (blocks >= 6 && !board.lightOnDark()));
}

} // namespace nonet::photo

#pragma once

#include "photo/digit_net.h"
#include "photo/find_grid.h"

#include <algorithm>

namespace nonet::photo {

/// The shades of a cell, once a dark theme has been made light.
struct CellShades {
    int paper = 0;
    int ink = 0;              ///< Of whatever is in the middle. It is lighter than the paper if reversed out.
    bool reversedOut = false; ///< Light on dark among dark on light, as a selected cell may be.

    int contrast() const { return reversedOut ? ink - paper : paper - ink; }
    int white() const { return std::max({paper, ink, 1}); }
    /// The contrast as a share of the light that falls on the cell.
    float strength() const { return float(contrast()) / float(white()); }
};

struct CellPatch {
    Patch patch{};
    CellShades shades;
};

/// The 81 cells as the net takes them. Faint marks stay faint beside the board's digits.
std::vector<CellPatch> cellPatches(const GreyImage &image, const FoundGrid &grid, const CancelToken &cancel);

/// Where place `index` of a square of `side` lay before the square made `turns` clockwise quarter turns.
constexpr int beforeTurning(int index, int side, int turns)
{
    for (int turn = 0; turn < turns; ++turn)
        index = (side - 1 - index % side) * side + index / side;
    return index;
}

Patch turned(const Patch &patch, int turns);

} // namespace nonet::photo

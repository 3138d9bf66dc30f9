#pragma once

#include <nonet/logic/candidates.h>

namespace nonet {

/// What some cells add up to, as far as a player can read it off the board.
struct SelectionSum {
    /// Of their digits, and of the houses and clued sums whose empty cells are all among them.
    int known = 0;
    /// The rest of the cells.
    CellSet open;
    /// The whole, with the least and the greatest candidate of each open cell.
    int least = 0;
    int most = 0;
};

/// It only adds up: it does not work out an innie or an outie.
SelectionSum sumOfSelection(const Candidates &board, const CellSet &cells);

/// The cells of a sum through `cell` that is no cage but now acts as one: they all see each other, and the
/// digits say what they add up to. An arrow within a box is one, once its circle is filled.
std::optional<Cage> impliedCageAt(const Grid &digits, Cell cell);

} // namespace nonet

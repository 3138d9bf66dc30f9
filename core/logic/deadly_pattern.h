#pragma once

#include "logic/search.h"

/// A deadly pattern is a set of empty cells, each cut down to two digits, in which every house has each digit
/// twice or not at all. Swapping every cell's digit would turn one solution into another.
/// Preconditions: the puzzle has one solution, and houses are the board's only rule. All houses are checked,
/// so diagonals and jigsaw regions are safe; the ladder for other boards leaves these techniques out.
namespace nonet::detail {

using DigitsByCell = std::array<DigitSet, maxCells>;

/// Whether the house still needs `digit`, and can have it only in `cells`.
inline bool keepsWithin(const Candidates &board, const House &house, Digit digit, const CellSet &cells)
{
    const CellSet places = board.cellsWith(digit, house);
    return !places.empty() && cells.containsAll(places);
}

/// Offers what follows from "one of the extra candidates is true", for loops and BUGs alike.
/// `pattern.otherCells` are the cells with more than their `deadly` digits.
void offerEscapes(Search &search, const Step &pattern, const DigitsByCell &deadly);

} // namespace nonet::detail

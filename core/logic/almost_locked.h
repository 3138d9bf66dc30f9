#pragma once

#include "logic/search.h"

namespace nonet::detail {

/// Cells of one house with one candidate more than they are many. Losing any digit locks in the rest.
struct AlmostLockedSet {
    int house;
    CellSet cells;
    DigitSet digits;
    CellSet seen; ///< Holds every cell that sees all the places of some digit of the set.
};

/// The candidates for `digit` that see all its places in `cells`.
inline CellSet seeingAll(const Candidates &board, const CellSet &cells, Digit digit)
{
    return commonPeers(board.geometry(), cells & board.cellsWith(digit)) & board.cellsWith(digit);
}

/// Appends the sets of `size` cells.
void collectSets(const Candidates &board, int size, std::vector<AlmostLockedSet> &sets);

/// The board's sets, the smallest first. That is all of them on a 9x9, and a bounded number on larger boards.
std::vector<AlmostLockedSet> smallestSets(const Candidates &board);

} // namespace nonet::detail

#include "logic/almost_locked.h"

#include "logic/subset_search.h"

#include <algorithm>

namespace nonet::detail {

void collectSets(const Candidates &board, int size, std::vector<AlmostLockedSet> &sets)
{
    const Geometry &geometry = board.geometry();
    for (const House &house : geometry.houses()) {
        if ((house.cellSet & board.emptyCells()).count() <= size)
            continue;
        cellSubsets(board, house, size, size + 1).run([&](PlaceSet places, DigitSet digits) {
            const CellSet cells = cellsAt(house, places);
            if (digits.count() > size && sharedHouse(geometry, cells) == house.index) {
                sets.push_back({house.index, cells, digits, {}});
                for (const Digit digit : digits)
                    sets.back().seen |= seeingAll(board, cells, digit);
            }
            return false;
        });
    }
}

std::vector<AlmostLockedSet> smallestSets(const Candidates &board)
{
    constexpr std::size_t mostSets = 1500;
    std::vector<AlmostLockedSet> sets;
    for (int size = 1; size < board.geometry().size() && sets.size() < mostSets; ++size)
        collectSets(board, size, sets);
    sets.resize(std::min(sets.size(), mostSets));
    return sets;
}

} // namespace nonet::detail

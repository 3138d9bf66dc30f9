#include "logic/subset_search.h"
#include "logic/techniques/techniques.h"

namespace nonet::detail {
namespace {

Step subsetStep(const Candidates &board, Technique technique, const House &house, const CellSet &cells,
                DigitSet digits)
{
    Step step = makeStep(technique, cells, digits);
    step.houses = {house.index};
    mark(step, board, cells, digits);
    return step;
}

bool offerNakedSubset(Search &search, Technique technique, const House &house, const CellSet &cells,
                      DigitSet digits)
{
    const Candidates &board = search.board;
    if (!board.digitsIn(house.cellSet - cells).intersects(digits))
        return false;
    Step step = subsetStep(board, technique, house, cells, digits);
    eliminate(step, board, house.cellSet - cells, digits);
    // A subset that lies in two houses at once clears both.
    for (const int index : search.geometry.housesOf(cells.first())) {
        const CellSet &other = search.geometry.houses()[index].cellSet;
        if (other.containsAll(cells) && board.digitsIn(other - house.cellSet).intersects(digits)) {
            step.otherHouses.push_back(index);
            eliminate(step, board, other - cells, digits);
        }
    }
    return search.offer(std::move(step));
}

bool offerHiddenSubset(Search &search, Technique technique, const House &house, const CellSet &cells,
                       DigitSet digits)
{
    const Candidates &board = search.board;
    const DigitSet others = board.digitsIn(cells) - digits;
    if (others.empty())
        return false;
    if (technique != Technique::DirectHiddenPair && technique != Technique::DirectHiddenTriple) {
        Step step = subsetStep(board, technique, house, cells, digits);
        eliminate(step, board, cells, others);
        return search.offer(std::move(step));
    }
    for (const Digit digit : others) {
        const CellSet left = board.cellsWith(digit, house) - cells;
        if (left.count() != 1)
            continue;
        Step step = subsetStep(board, technique, house, cells, digits);
        mark(step, board, cells, {digit}, Role::Off);
        step.placements = {{left.first(), digit}};
        search.offer(std::move(step));
    }
    return search.done();
}

} // namespace

void findNakedSubsets(Search &search, Technique technique, int size)
{
    for (const House &house : search.geometry.houses()) {
        const auto offer = [&](PlaceSet places, DigitSet digits) {
            return offerNakedSubset(search, technique, house, cellsAt(house, places), digits);
        };
        if (cellSubsets(search.board, house, size, size).run(offer))
            return;
    }
}

void findHiddenSubsets(Search &search, Technique technique, int size)
{
    for (const House &house : search.geometry.houses()) {
        if ((house.cellSet & search.board.emptyCells()).count() <= size)
            continue;
        std::array<PlaceSet, maxSize> placesOf{};
        int place = 0;
        for (const Cell cell : house.cells) {
            ++place;
            for (const Digit digit : search.board[cell])
                placesOf[digit - 1].insert(place);
        }
        SubsetSearch subsets(size, size);
        for (const Digit digit : search.geometry.digits())
            subsets.add(digit, placesOf[digit - 1]);
        const auto offer = [&](DigitSet digits, PlaceSet places) {
            return offerHiddenSubset(search, technique, house, cellsAt(house, places), digits);
        };
        if (subsets.run(offer))
            return;
    }
}

} // namespace nonet::detail

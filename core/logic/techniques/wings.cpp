#include "logic/techniques/techniques.h"

namespace nonet::detail {
namespace {

/// The step that takes `shared` from whatever sees all its places in the wing.
Step wingStep(const Candidates &board, Technique technique, const CellSet &middle, DigitSet digits,
              const CellSet &pincers, Digit shared)
{
    Step step = makeStep(technique, middle, digits);
    step.otherCells = pincers;
    step.otherDigits = {shared};
    const CellSet holders =
        technique == Technique::WWing ? pincers : (middle | pincers) & board.cellsWith(shared);
    eliminate(step, board, commonPeers(board.geometry(), holders), {shared});
    if (!step.eliminations.empty()) {
        mark(step, board, middle | pincers, digits - step.otherDigits);
        mark(step, board, holders, {shared}, Role::Extra);
    }
    return step;
}

bool offerPivotedWing(Search &search, Technique technique, Cell pivot, Cell first, Cell second)
{
    const Candidates &board = search.board;
    const DigitSet shared = board[first] & board[second];
    const DigitSet all = board[first] | board[second];
    if (!shared.isSingle() || board[pivot] != (technique == Technique::XyWing ? all - shared : all))
        return false;
    const Digit z = shared.first();
    Step step = wingStep(board, technique, {pivot}, board[pivot], {first, second}, z);
    if (technique == Technique::XyWing) {
        const Digit x = (board[first] - shared).first();
        const Digit y = (board[second] - shared).first();
        addChain(step, search.geometry,
                 {{{first}, z}, {{first}, x}, {{pivot}, x}, {{pivot}, y}, {{second}, y}, {{second}, z}});
    }
    return search.offer(std::move(step));
}

void findPivotedWings(Search &search, Technique technique, int pivotSize)
{
    const CellSet pairs = cellsWithCount(search.board, 2);
    for (const Cell pivot : cellsWithCount(search.board, pivotSize)) {
        CellSet pincers = pairs & search.geometry.peerSet(pivot);
        for (const Cell first : pincers) {
            pincers.erase(first);
            for (const Cell second : pincers) {
                if (offerPivotedWing(search, technique, pivot, first, second))
                    return;
            }
        }
    }
}

/// Looks for a house whose two places for `x` each see one of two cells with the same pair.
bool offerWWings(Search &search, Cell first, Cell second, Digit x)
{
    const Candidates &board = search.board;
    const Geometry &geometry = search.geometry;
    const Digit z = (board[first] - DigitSet::of(x)).first();
    for (const House &house : geometry.houses()) {
        const CellSet places = board.cellsWith(x, house);
        if (places.count() != 2 || places.intersects({first, second}))
            continue;
        const CellSet near = places & geometry.peerSet(first);
        const CellSet far = places - near;
        if (near.count() != 1 || !far.intersects(geometry.peerSet(second)))
            continue;
        Step step = wingStep(board, Technique::WWing, places, {x}, {first, second}, z);
        step.houses = {house.index};
        addChain(step, geometry,
                 {{{first}, z}, {{first}, x}, {near, x}, {far, x}, {{second}, x}, {{second}, z}},
                 std::array{noHouse, house.index});
        if (search.offer(std::move(step)))
            return true;
    }
    return false;
}

} // namespace

void findXyWings(Search &search)
{
    findPivotedWings(search, Technique::XyWing, 2);
}

void findXyzWings(Search &search)
{
    findPivotedWings(search, Technique::XyzWing, 3);
}

void findWWings(Search &search)
{
    CellSet pairs = cellsWithCount(search.board, 2);
    for (const Cell first : pairs) {
        pairs.erase(first);
        for (const Cell second : pairs - search.geometry.peerSet(first)) {
            if (search.board[first] != search.board[second])
                continue;
            for (const Digit x : search.board[first]) {
                if (offerWWings(search, first, second, x))
                    return;
            }
        }
    }
}

} // namespace nonet::detail

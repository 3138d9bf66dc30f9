#include "logic/almost_locked.h"
#include "logic/techniques/techniques.h"

#include <algorithm>
#include <cstdlib>

namespace nonet::detail {
namespace {

/// The scale counts a wing hardest to see when its fullest cell has a middling number of candidates.
int wingAwkwardness(const Candidates &board, Technique technique, const AlmostLockedSet &set)
{
    if (technique != Technique::WxyzWing && technique != Technique::VwxyzWing)
        return 0;
    int fullest = 0;
    for (const Cell cell : set.cells)
        fullest = std::max(fullest, board[cell].count());
    return set.digits.count() - 3 - std::abs(3 - fullest);
}

/// A digit is restricted if all its places in the two sets see each other, so that only one set can have it.
bool offerLinkedSets(Search &search, Technique technique, const AlmostLockedSet &a, const AlmostLockedSet &b)
{
    const Candidates &board = search.board;
    const DigitSet shared = a.digits & b.digits;
    if (shared.empty() || shared.isSingle() || !a.cells.intersects(b.seen) || !b.cells.intersects(a.seen)
        || a.cells.intersects(b.cells))
        return false;
    DigitSet restricted;
    for (const Digit digit : shared) {
        if (seeingAll(board, a.cells, digit).containsAll(b.cells & board.cellsWith(digit)))
            restricted.insert(digit);
    }
    if (restricted.empty())
        return false;

    const CellSet both = a.cells | b.cells;
    Step step = makeStep(technique, a.cells, restricted);
    if (restricted.isSingle()) {
        for (const Digit digit : shared - restricted)
            eliminate(step, board, seeingAll(board, both, digit), {digit});
    } else {
        // Each set must give up one of the two restricted digits, and so keeps all its others.
        step.form = Form::Ring;
        for (const Digit digit : restricted)
            eliminate(step, board, seeingAll(board, both, digit), {digit});
        for (const AlmostLockedSet *set : {&a, &b}) {
            for (const Digit digit : set->digits - restricted)
                eliminate(step, board, seeingAll(board, set->cells, digit) - both, {digit});
        }
    }
    step.rating += wingAwkwardness(board, technique, b);
    if (step.eliminations.empty() || !search.improves(step.rating))
        return false;

    for (const Candidate victim : step.eliminations)
        step.otherDigits.insert(victim.digit);
    step.otherCells = b.cells;
    if (a.cells.count() > 1)
        step.houses.push_back(a.house);
    step.houses.push_back(b.house);
    mark(step, board, both, restricted, Role::On);
    mark(step, board, both, step.otherDigits - restricted, Role::Extra);
    mark(step, board, both, (a.digits | b.digits) - restricted - step.otherDigits);
    return search.offer(std::move(step));
}

/// Offers to drop each digit of `cell` that, whatever `partner` holds, would empty one of the `pairs`.
bool offerExclusion(Search &search, Cell cell, Cell partner, const CellSet &pairs)
{
    const Candidates &board = search.board;
    const bool aligned = search.geometry.peerSet(cell).contains(partner);
    for (const Digit digit : board[cell]) {
        DigitSet open = aligned ? board[partner] - DigitSet::of(digit) : board[partner];
        CellSet excluders;
        for (const Cell pair : pairs &board.cellsWith(digit)) {
            if (const DigitSet other = board[pair] - DigitSet::of(digit); open.intersects(other)) {
                open -= other;
                excluders.insert(pair);
            }
        }
        if (!open.empty() || excluders.empty())
            continue;
        Step step = makeStep(Technique::AlignedPairExclusion, {cell, partner}, {digit});
        step.otherCells = excluders;
        step.otherDigits = board[partner];
        mark(step, board, {partner}, board[partner]);
        mark(step, board, excluders, search.geometry.digits(), Role::Extra);
        step.eliminations = {{cell, digit}};
        if (search.offer(std::move(step)))
            return true;
    }
    return false;
}

} // namespace

void findLargeWings(Search &search, Technique technique, int size)
{
    std::vector<AlmostLockedSet> pairs;
    std::vector<AlmostLockedSet> sets;
    collectSets(search.board, 1, pairs);
    collectSets(search.board, size - 1, sets);
    for (const AlmostLockedSet &set : sets) {
        for (const AlmostLockedSet &pair : pairs) {
            if (offerLinkedSets(search, technique, pair, set))
                return;
        }
    }
}

void findAlsXz(Search &search)
{
    const std::vector<AlmostLockedSet> sets = smallestSets(search.board);
    for (std::size_t larger = 0; larger < sets.size(); ++larger) {
        for (std::size_t smaller = 0; smaller < larger; ++smaller) {
            if (offerLinkedSets(search, Technique::AlsXz, sets[smaller], sets[larger]))
                return;
        }
    }
}

void findAlignedPairExclusions(Search &search)
{
    const Geometry &geometry = search.geometry;
    const CellSet pairs = cellsWithCount(search.board, 2);
    for (const Cell cell : search.board.emptyCells()) {
        const CellSet near = pairs & geometry.peerSet(cell);
        if (near.count() < 2)
            continue;
        for (const Cell partner : search.board.emptyCells()) {
            const CellSet common = near & geometry.peerSet(partner);
            if (partner != cell && common.count() >= 2 && offerExclusion(search, cell, partner, common))
                return;
        }
    }
}

} // namespace nonet::detail

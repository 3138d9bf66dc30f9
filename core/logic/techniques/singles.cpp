#include "logic/techniques/techniques.h"

#include <nonet/logic/blockers.h>

namespace nonet::detail {
namespace {

std::optional<Candidate> lastCellOf(const Candidates &board, const House &house)
{
    const CellSet empty = house.cellSet & board.emptyCells();
    if (empty.count() != 1 || !board[empty.first()].isSingle())
        return std::nullopt;
    return Candidate{empty.first(), board[empty.first()].first()};
}

Step singleStep(Technique technique, Candidate single)
{
    Step step = makeStep(technique, {single.cell}, {single.digit});
    step.marks = {{single, Role::Pattern}};
    step.placements = {single};
    return step;
}

void findHiddenSingles(Search &search, bool inBoxes)
{
    const Candidates &board = search.board;
    for (const House &house : search.geometry.houses()) {
        if ((house.kind == HouseKind::Box) != inBoxes)
            continue;
        for (const Digit digit : loneDigits(board, house)) {
            const Cell cell = board.cellsWith(digit, house).first();
            Step step = singleStep(Technique::HiddenSingle, {cell, digit});
            if (!inBoxes)
                step.rating = lineSingleRating;
            step.houses = {house.index};
            step.otherCells =
                blockersOf(board.digits(), digit, (house.cellSet & board.emptyCells()) - step.cells);
            if (search.offer(std::move(step)))
                return;
        }
    }
}

bool placeHiddenSingles(Candidates &board, std::span<const House> houses)
{
    bool placed = false;
    for (const House &house : houses) {
        for (const Digit digit : loneDigits(board, house)) {
            // In a broken puzzle, two digits may have wanted the same cell.
            if (const CellSet places = board.cellsWith(digit, house); !places.empty()) {
                board.place({places.first(), digit});
                placed = true;
            }
        }
    }
    return placed;
}

} // namespace

void findLastCells(Search &search)
{
    for (const House &house : search.geometry.houses()) {
        if (const auto single = lastCellOf(search.board, house)) {
            Step step = singleStep(Technique::LastCell, *single);
            step.houses = {house.index};
            if (search.offer(std::move(step)))
                return;
        }
    }
}

void findHiddenSinglesInBoxes(Search &search)
{
    findHiddenSingles(search, true);
}

void findHiddenSinglesInLines(Search &search)
{
    findHiddenSingles(search, false);
}

void findNakedSingles(Search &search)
{
    const Candidates &board = search.board;
    for (const Cell cell : cellsWithCount(board, 1)) {
        Step step = singleStep(Technique::NakedSingle, {cell, board[cell].first()});
        const auto houses = search.geometry.housesOf(cell);
        step.houses.assign(houses.begin(), houses.end());
        for (const Cell peer : search.geometry.peerSet(cell) - board.emptyCells()) {
            if (!step.otherDigits.contains(board.digits()[peer]))
                step.otherCells.insert(peer);
            step.otherDigits.insert(board.digits()[peer]);
        }
        if (search.offer(std::move(step)))
            return;
    }
}

bool placeLastCells(Candidates &board)
{
    bool placed = false;
    for (const House &house : board.geometry().houses()) {
        if (const auto single = lastCellOf(board, house)) {
            board.place(*single);
            placed = true;
        }
    }
    return placed;
}

bool placeHiddenSinglesInBoxes(Candidates &board)
{
    return placeHiddenSingles(board, board.geometry().boxes());
}

bool placeHiddenSinglesInLines(Candidates &board)
{
    const Geometry &geometry = board.geometry();
    const bool inLines = placeHiddenSingles(board, geometry.houses().first(2 * geometry.size()));
    return placeHiddenSingles(board, geometry.houses().subspan(3 * geometry.size())) || inLines;
}

bool placeNakedSingles(Candidates &board)
{
    bool placed = false;
    for (const Cell cell : board.emptyCells()) {
        if (board[cell].isSingle()) {
            board.place({cell, board[cell].first()});
            placed = true;
        }
    }
    return placed;
}

} // namespace nonet::detail

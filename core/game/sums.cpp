#include <nonet/game/sums.h>

#include "board/combinations.h"
#include "board/rules.h"

#include <algorithm>

namespace nonet {
namespace {

/// The cells that have that weight, with their sum, if the equation's other cells are all filled.
std::optional<Cage> sideOfEquation(const Grid &digits, const detail::Equation &equation, int weight)
{
    Cage side;
    int total = equation.total;
    for (const detail::Term &term : equation.terms) {
        if (term.weight == weight)
            side.cells.insert(term.cell);
        else if (digits[term.cell] == 0)
            return std::nullopt;
        else
            total -= term.weight * digits[term.cell];
    }
    side.sum = total / weight;
    return side.cells.empty() ? std::nullopt : std::optional(side);
}

std::vector<Cage> cluedSums(const Grid &digits)
{
    const detail::Rules &rules = digits.geometry().rules();
    std::vector<Cage> sums(rules.sums().begin(), rules.sums().end());
    for (const detail::Equation &equation : rules.equations()) {
        for (const int weight : {1, -1}) {
            if (const std::optional<Cage> side = sideOfEquation(digits, equation, weight))
                sums.push_back(*side);
        }
    }
    return sums;
}

int totalOfDigits(const Grid &digits, const CellSet &cells)
{
    int total = 0;
    for (const Cell cell : cells)
        total += digits[cell];
    return total;
}

/// Takes each of the `sums` in turn whose empty cells are all still open.
SelectionSum addUpWith(const Candidates &board, const CellSet &cells, std::span<const Cage> sums)
{
    SelectionSum result{.known = totalOfDigits(board.digits(), cells), .open = cells & board.emptyCells()};
    for (const Cage &sum : sums) {
        const CellSet empty = sum.cells & board.emptyCells();
        if (!empty.empty() && result.open.containsAll(empty)) {
            result.known += sum.sum - totalOfDigits(board.digits(), sum.cells);
            result.open -= empty;
        }
    }
    result.least = result.most = result.known;
    for (const Cell cell : result.open) {
        const DigitSet options = board[cell].empty() ? board.geometry().digits() : board[cell];
        result.least += options.first();
        result.most += detail::highestOf(options);
    }
    return result;
}

} // namespace

SelectionSum sumOfSelection(const Candidates &board, const CellSet &cells)
{
    const Geometry &geometry = board.geometry();
    const std::vector<Cage> clued = cluedSums(board.digits());
    std::vector<Cage> houses;
    for (const House &house : geometry.houses()) {
        Cage &whole = houses.emplace_back();
        whole.cells = house.cellSet;
        whole.sum = geometry.size() * (geometry.size() + 1) / 2;
    }
    // Houses overlap each other and the clues, so the clues, the rows, the columns and the boxes each get a
    // turn at going first.
    std::vector<Cage> sums = clued;
    sums.insert(sums.end(), houses.begin(), houses.end());
    SelectionSum best = addUpWith(board, cells, sums);
    for (int turn = 0; turn < 3; ++turn) {
        std::ranges::rotate(sums, sums.begin() + (turn == 0 ? std::ssize(clued) : geometry.size()));
        if (const SelectionSum other = addUpWith(board, cells, sums); other.open.count() < best.open.count())
            best = other;
    }
    return best;
}

std::optional<Cage> impliedCageAt(const Grid &digits, Cell cell)
{
    const Geometry &geometry = digits.geometry();
    const auto seeEachOther = [&geometry](const CellSet &cells) {
        for (const Cell each : cells) {
            if (!geometry.peerSet(each).containsAll(cells - CellSet{each}))
                return false;
        }
        return true;
    };
    for (const int index : geometry.rules().equationsOf(cell)) {
        for (const int weight : {1, -1}) {
            std::optional<Cage> side = sideOfEquation(digits, geometry.rules().equations()[index], weight);
            if (side && side->cells.contains(cell) && side->cells.count() > 1 && seeEachOther(side->cells))
                return side;
        }
    }
    return std::nullopt;
}

} // namespace nonet

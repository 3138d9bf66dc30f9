#include "logic/deadly_pattern.h"
#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// Whether every house that has a corner has one of each diagonal, so that their digits could be swapped.
bool diagonalsCanSwap(const Geometry &geometry, const CellSet &falling, const CellSet &rising)
{
    return std::ranges::all_of(geometry.houses(), [&](const House &house) {
        return (house.cellSet & falling).count() == (house.cellSet & rising).count();
    });
}

void offerAvoidable(Search &search, const std::array<Cell, 4> &corners)
{
    const Candidates &board = search.board;
    const auto [topLeft, topRight, bottomLeft, bottomRight] = corners;
    const CellSet falling{topLeft, bottomRight};
    const CellSet rising{topRight, bottomLeft};
    const CellSet empty = (falling | rising) & board.emptyCells();
    if (empty.empty() || ((falling | rising) & board.solvedCells()).count() != 4 - empty.count()
        || empty.count() > 2)
        return;
    for (const Digit a : optionsOf(board, topLeft) & optionsOf(board, bottomRight)) {
        for (const Digit b : (optionsOf(board, topRight) & optionsOf(board, bottomLeft)) - DigitSet::of(a)) {
            DigitsByCell deadly{};
            bool allHaveExtras = true;
            for (const Cell cell : empty) {
                deadly[cell] = {falling.contains(cell) ? a : b};
                allHaveExtras = allHaveExtras && !board[cell].isSingle();
            }
            Step step = makeStep(Technique::AvoidableRectangle, falling | rising, {a, b});
            step.otherCells = empty;
            if (allHaveExtras && diagonalsCanSwap(search.geometry, falling, rising))
                offerEscapes(search, step, deadly);
        }
    }
}

} // namespace

void findAvoidableRectangles(Search &search)
{
    const Geometry &geometry = search.geometry;
    const int size = geometry.size();
    const CellSet open = search.board.solvedCells() | search.board.emptyCells();
    for (const Cell first : open) {
        for (const Cell last : open) {
            const int width = last % size - first % size;
            if (width > 0 && last / size > first / size)
                offerAvoidable(search, {first, first + width, last - width, last});
        }
        if (search.done())
            return;
    }
}

} // namespace nonet::detail

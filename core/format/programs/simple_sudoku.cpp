#include "format/programs/formats.h"
#include "format/text/gatherer.h"
#include "format/text/layout.h"

namespace nonet::detail {
namespace {

/// False if there is no such cell or digit.
bool applySimpleSudokuMove(Position &position, std::string_view move)
{
    const std::optional<Cell> cell = ascii::toNumber(move.substr(1, 2), classicCells - 1);
    const Digit digit = move.back() - '0';
    if (!cell || (digit == 0 && move[0] == 'E'))
        return false;
    if (move[0] == 'E') {
        if (std::ranges::all_of(position.notes, &DigitSet::empty))
            noteEveryCandidate(position);
        position.notes[*cell].erase(digit);
        return true;
    }
    position.entries.set(*cell, digit);
    position.notes[*cell] = {};
    for (const Cell peer : position.givens.geometry().peers(*cell))
        position.notes[peer] = position.notes[peer] - DigitSet::of(digit);
    return true;
}

} // namespace

bool takeSimpleSudokuMove(std::string_view line, Gatherer &gatherer)
{
    const bool enters = line.size() == 4 && line[0] == 'I';
    const bool eliminates = line.size() == 6 && line[0] == 'E' && line.substr(3, 2) == "00";
    if (!(enters || eliminates) || !ascii::isNumber(line.substr(1)))
        return false;
    gatherer.settleRows();
    std::optional<Position> position = gatherer.sequence().latestLike(Grid());
    if (position && applySimpleSudokuMove(*position, line))
        gatherer.sequence().replaceLatest(*position);
    else if (position)
        gatherer.refuse({ReadProblem::Malformed}, gatherer.line());
    return position.has_value();
}

} // namespace nonet::detail

std::string nonet::writeSimpleSudoku(const Grid &grid)
{
    return detail::laidOut(grid, '.', {"", "|", '-'});
}

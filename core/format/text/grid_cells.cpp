#include "format/text/grids.h"
#include "format/text/other_sizes.h"

namespace nonet::detail {

bool areMarks(std::span<const RowCell> cells, int side)
{
    return std::ranges::all_of(cells, [side](const RowCell &cell) {
        return cell.mark != CellMark::Foreign && (cell.digits - DigitSet::upTo(side)).empty();
    });
}

Position positionOfMarks(std::span<const RowCell> cells, const GeometryPtr &geometry)
{
    Position position{Grid(geometry)};
    for (const Cell cell : geometry->cells()) {
        const CellMark mark = cells[cell].mark;
        const DigitSet digits = cells[cell].digits;
        // HoDoKu's rule: a single digit is placed, unless a peer still lists it.
        const auto lists = [&](Cell peer) {
            return cells[peer].mark == CellMark::Notes && cells[peer].digits.contains(digits.first());
        };
        if (mark == CellMark::Notes
            || (mark == CellMark::Placed && std::ranges::any_of(geometry->peers(cell), lists)))
            position.notes[cell] = digits;
        else if (mark == CellMark::Placed || mark == CellMark::Entry)
            (mark == CellMark::Placed ? position.givens : position.entries).set(cell, digits.first());
    }
    return position;
}

std::optional<Position> positionOf(std::span<const RowCell> cells, int side, int boxWidth)
{
    constexpr int mostSlips = 3;
    if (const std::string symbols = symbolsOf(cells); side > classicSide && !ascii::contains(symbols, '?')) {
        const Reading reading = readCellsOfSide(symbols, side, boxWidth);
        return reading && hasDigitAboveNine(symbols) ? std::optional(*reading) : std::nullopt;
    }
    const auto groups = std::ranges::count(cells, CellMark::Notes, &RowCell::mark);
    const auto blanks = std::ranges::count_if(cells, &RowCell::isEmpty);
    if ((groups > 0 && groups < blanks && (groups <= mostSlips || side > classicSide))
        || !areMarks(cells, side))
        return std::nullopt;
    return positionOfMarks(cells, side == classicSide ? Geometry::classic() : boxedGeometry(side, boxWidth));
}

} // namespace nonet::detail

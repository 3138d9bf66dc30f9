#include "format/programs/formats.h"
#include "format/text/classic_cells.h"

namespace nonet::detail {
namespace {

/// Two base-32 digits a cell: the candidates, shifted above a bit that marks a given.
Reading readSudokuWikiPacked(std::string_view packed)
{
    Position position;
    for (Cell cell = 0; cell < classicCells; ++cell) {
        unsigned value = 0;
        const char *const pair = packed.data() + 2 * cell;
        const bool parsed = std::from_chars(pair, pair + 2, value, 32).ptr == pair + 2;
        const DigitSet digits = DigitSet::fromBits(value >> 1);
        const bool given = (value & 1) != 0;
        if (!parsed || (given && !digits.isSingle()))
            return Refusal{ReadProblem::UnreadableLink};
        if (digits.isSingle())
            (given ? position.givens : position.entries).set(cell, digits.first());
        else
            position.notes[cell] = digits;
    }
    return position;
}

} // namespace

std::optional<Finding> readSudokuWikiAddress(const Address &address)
{
    const std::string_view page =
        ascii::contains(address.place, "sudokuwiki") ? address.place : std::string_view();
    if (mentionsAny(page, {"windoku", "colour"}))
        return Finding{Refusal::ofVariant(ascii::contains(page, "windoku") ? "Windoku" : "Colour Sudoku")};
    if (mentionsAny(page, {"sudokux", "jigsaw", "killer"}))
        return Finding{Refusal{ReadProblem::UnreadableLink}};
    const std::string cells = parameterValue(address.parts.query, "bd");
    if (cells.empty())
        return std::nullopt;
    if (cells.size() == 2 * classicCells)
        return Finding{readSudokuWikiPacked(cells)};
    return Finding{std::ranges::all_of(cells, isCellSymbol) ? readCells(cells)
                                                            : Refusal{ReadProblem::UnreadableLink}};
}

} // namespace nonet::detail

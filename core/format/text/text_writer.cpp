#include <nonet/format/text_writer.h>

#include "format/text/other_sizes.h"
#include "format/word/variant_names.h"

#include <nonet/format/puzzle_line.h>

#include <algorithm>

namespace nonet {
namespace {

struct TextLayout {
    std::string_view betweenCells;
    std::string_view betweenBoxes;
    char crossing = 0; ///< Where a rule between bands meets a bar; 0 for no rules.
    bool framed = false;
};

/// A rule as long as `row`.
std::string ruleUnder(std::string row, char crossing)
{
    std::ranges::transform(row, row.begin(),
                           [crossing](char symbol) { return symbol == '|' ? crossing : '-'; });
    return row + '\n';
}

std::string laidOut(const Geometry &geometry, const std::vector<std::string> &cells, const TextLayout &layout)
{
    const int size = geometry.size();
    const int boxWidth = geometry.boxWidth() == 0 ? size : geometry.boxWidth();
    std::string text;
    for (int row = 0; row < size; ++row) {
        std::string line = layout.framed ? "| " : "";
        for (int column = 0; column < size; ++column) {
            if (column > 0)
                line += column % boxWidth == 0 ? layout.betweenBoxes : layout.betweenCells;
            line += cells[geometry.cellAt(row, column)];
        }
        line += layout.framed ? " |" : "";
        if (row == 0 ? layout.framed
                     : layout.crossing != 0 && row % (size / boxWidth) == 0 && boxWidth < size)
            text += ruleUnder(line, layout.crossing);
        text.append(line).append("\n");
        if (row == size - 1 && layout.framed)
            text += ruleUnder(line, layout.crossing);
    }
    return text;
}

std::string laidOut(const Grid &grid, char blank, const TextLayout &layout)
{
    std::vector<std::string> cells;
    for (const char symbol : grid.toLine(blank))
        cells.emplace_back(1, symbol);
    return laidOut(grid.geometry(), cells, layout);
}

std::string digitSymbols(DigitSet digits)
{
    std::string symbols;
    for (const Digit digit : digits)
        symbols += detail::ascii::digitSymbols[digit];
    return symbols;
}

std::string candidateGroup(const Position &position, const Grid &digits, Cell cell)
{
    // A note that a peer rules out would make that peer read back as a candidate too.
    const DigitSet possible = digits.candidates(cell);
    const DigitSet noted = position.notes[cell] & possible;
    const DigitSet shown = (noted.empty() ? possible : noted) | DigitSet::of(digits[cell]);
    std::string group = shown.empty() ? "." : "";
    if (shown.isSingle() && position.givens[cell] == 0)
        group += digits[cell] == 0 ? 'n' : 'u';
    return group + digitSymbols(shown);
}

std::string namedWord(const Grid &grid, char blank)
{
    const std::string word = writePuzzleLine(grid, blank);
    return detail::namesVariant(word) ? word : "classic:" + word;
}

/// Whether bare cells read back as this puzzle.
bool standsBare(const Grid &grid, char blank)
{
    const Geometry &geometry = grid.geometry();
    if (!detail::isCommonSide(geometry.size()) || geometry.shape() != Shape{.size = geometry.size()})
        return geometry.isClassic();
    return grid.filledCount() >= (blank == '0' ? geometry.size() : 1)
           && (geometry.size() < detail::classicSide || std::ranges::max(grid.bytes()) > detail::classicSide);
}

} // namespace

std::string writeWord(const Grid &grid, char blank)
{
    return standsBare(grid, blank) ? grid.toLine(blank) : namedWord(grid, blank);
}

std::string writeBoard(const Grid &grid, char blank)
{
    return (standsBare(grid, blank) ? "" : namedWord(grid, blank) + '\n') + writeGrid(grid, blank);
}

std::string writeBoardCandidates(const Position &position)
{
    const bool classic = position.givens.geometry().isClassic();
    return (classic ? "" : namedWord(position.givens, '.') + '\n') + writeCandidates(position);
}

std::string writeGrid(const Grid &grid, char blank)
{
    return laidOut(grid, blank, {" ", " | ", '+'});
}

std::string writeSimpleSudoku(const Grid &grid)
{
    return laidOut(grid, '.', {"", "|", '-'});
}

std::string writeCandidates(const Position &position)
{
    const Grid digits = position.digits();
    const Geometry &geometry = digits.geometry();
    std::vector<std::string> cells;
    for (const Cell cell : geometry.cells())
        cells.push_back(candidateGroup(position, digits, cell));
    for (const House &column : geometry.columns()) {
        std::size_t width = 0;
        for (const Cell cell : column.cells)
            width = std::max(width, cells[cell].size());
        for (const Cell cell : column.cells)
            cells[cell].resize(width, ' ');
    }
    return laidOut(geometry, cells, {"  ", " | ", '+', true});
}

std::string writeSdk(const Position &position, std::string_view title)
{
    std::string text;
    if (!title.empty()) {
        text.append("#D ").append(title);
        std::ranges::replace_if(text, [](unsigned char symbol) { return symbol < ' '; }, ' ');
        text += '\n';
    }
    if (position == Position(position.givens))
        return text + laidOut(position.givens, '.', {});

    text.append("[Puzzle]\n").append(laidOut(position.givens, '.', {}));
    text.append("[State]\n").append(laidOut(position.digits(), '.', {}));
    std::vector<std::string> notes(position.notes.size());
    std::ranges::transform(position.notes, notes.begin(), digitSymbols);
    return text.append("[PencilMarks]\n").append(laidOut(position.givens.geometry(), notes, {",", ","}));
}

} // namespace nonet

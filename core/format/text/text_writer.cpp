#include "board/rules.h"
#include "format/text/layout.h"
#include "format/text/reading.h"
#include "format/word/variant_names.h"

#include <nonet/format/puzzle_line.h>

namespace nonet {
namespace detail {
namespace {

/// A rule as long as `row`.
std::string ruleUnder(std::string row, char crossing)
{
    std::ranges::transform(row, row.begin(),
                           [crossing](char symbol) { return symbol == '|' ? crossing : '-'; });
    return row + '\n';
}

/// The cell's digit, or its candidates.
DigitSet shownIn(const Position &position, const Grid &digits, Cell cell)
{
    // A note that a peer rules out would make that peer read back as a candidate too.
    const DigitSet possible = digits.candidates(cell);
    const DigitSet noted = position.notes[cell] & possible;
    const Rules &rules = digits.geometry().rules();
    const DigitSet unfit = rules.limitedCells().contains(cell) ? rules.unfit(digits, cell) : DigitSet();
    return (noted.empty() ? possible - unfit : noted) | DigitSet::of(digits[cell]);
}

/// A single digit in one of the `signedCells` says whether it is an entry or a candidate.
std::string candidateGrid(const Position &position, const CellSet &signedCells)
{
    const Grid digits = position.digits();
    const Geometry &geometry = digits.geometry();
    std::vector<std::string> cells;
    for (const Cell cell : geometry.cells()) {
        const DigitSet shown = shownIn(position, digits, cell);
        std::string group = shown.empty() ? "." : "";
        if (shown.isSingle() && signedCells.contains(cell))
            group += digits[cell] == 0 ? 'n' : 'u';
        cells.push_back(group + symbolsOfDigits(shown));
    }
    for (const House &column : geometry.columns()) {
        std::size_t width = 0;
        for (const Cell cell : column.cells)
            width = std::max(width, cells[cell].size());
        for (const Cell cell : column.cells)
            cells[cell].resize(width, ' ');
    }
    return laidOut(geometry, cells, {"  ", " | ", '+', true});
}

/// A reader takes a single digit for a given, unless a peer lists it among several.
CellSet misreadIfBare(const Position &position)
{
    const Grid digits = position.digits();
    const Geometry &geometry = digits.geometry();
    const CellSet entered = digits.filledCells() - position.givens.filledCells();
    CellSet misread = position.givens.filledCount() == 0 ? entered : entered & digits.clashes();
    for (const Cell cell : geometry.cells() - digits.filledCells()) {
        const DigitSet own = shownIn(position, digits, cell);
        const auto listsIt = [&](Cell peer) {
            const DigitSet listed = shownIn(position, digits, peer);
            return listed.count() > 1 && listed.contains(own.first());
        };
        if (own.isSingle() && std::ranges::none_of(geometry.peers(cell), listsIt))
            misread.insert(cell);
    }
    return misread;
}

/// Gives the frame the dots, colons and apostrophes that the forums' grids have.
std::string withRoundedFrame(std::string grid)
{
    const auto width = std::ssize(grid.substr(0, grid.find('\n'))) + 1;
    std::replace(grid.begin(), grid.begin() + width, '+', '.');
    std::replace(grid.end() - width, grid.end(), '+', '\'');
    for (auto line = grid.begin(); line != grid.end(); line += width) {
        if (line[0] == '+')
            line[0] = line[width - 2] = ':';
    }
    return grid;
}

std::string namedWord(const Grid &grid, char blank)
{
    const std::string word = writePuzzleLine(grid, blank);
    return namesVariant(word) ? word : "classic:" + word;
}

/// Whether bare cells read back as this puzzle.
bool standsBare(const Grid &grid, char blank)
{
    const Geometry &geometry = grid.geometry();
    if (!isCommonSide(geometry.size()) || geometry.shape() != Shape{.size = geometry.size()})
        return geometry.isClassic();
    return grid.filledCount() >= (blank == '0' ? geometry.size() : 1)
           && (geometry.size() < classicSide || std::ranges::max(grid.bytes()) > classicSide);
}

} // namespace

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

std::string symbolsOfDigits(DigitSet digits)
{
    std::string symbols;
    for (const Digit digit : digits)
        symbols += ascii::digitSymbols[digit];
    return symbols;
}

} // namespace detail

std::string writeWord(const Grid &grid, char blank)
{
    return detail::standsBare(grid, blank) ? grid.toLine(blank) : detail::namedWord(grid, blank);
}

std::string writeBoard(const Grid &grid, char blank)
{
    return (detail::standsBare(grid, blank) ? "" : detail::namedWord(grid, blank) + '\n')
           + writeGrid(grid, blank);
}

std::string writeBoardCandidates(const Position &position)
{
    const bool classic = position.givens.geometry().isClassic();
    return (classic ? "" : detail::namedWord(position.givens, '.') + '\n') + writeCandidates(position);
}

std::string writeGrid(const Grid &grid, char blank)
{
    return detail::laidOut(grid, blank, {" ", " | ", '+'});
}

std::string writeCandidates(const Position &position)
{
    return detail::candidateGrid(position,
                                 position.givens.geometry().cells() - position.givens.filledCells());
}

std::string writePencilMarks(const Position &position)
{
    using namespace detail;
    const bool classic = position.givens.geometry().isClassic();
    return (classic ? "" : namedWord(position.givens, '.') + '\n')
           + withRoundedFrame(candidateGrid(position, misreadIfBare(position)));
}

} // namespace nonet

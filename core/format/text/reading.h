#pragma once

#include "format/ascii.h"

#include <nonet/format/link.h>
#include <nonet/format/refusal.h>

#include <cmath>

namespace nonet::detail {

inline constexpr int classicSide = 9;
inline constexpr int classicCells = PuzzleRecord::cellCount;
inline constexpr int fewestProperGivens = 17;

/// What a format made of some text that it recognised as its own. The caller fills in the line.
using Reading = Result<Position, Refusal>;

/// What one line of text holds.
struct Finding {
    enum class Source { Other, NamedWord, Link };

    Reading reading;
    std::size_t end = 0; ///< Of its word, if a label may follow that.
    Source source = Source::Other;
    /// Any page may be quoted beside a puzzle, or have a parameter that shares a name with ours.
    /// Such a link counts only where the text holds nothing else.
    bool doubtful = false;
    std::optional<DecodedLink> ownLink{};
    std::vector<PuzzleRecord> others{}; ///< Further classic puzzles on the line.
};

inline constexpr std::string_view blankSymbols = ".0_*-Xx";

/// An empty field of a table.
inline constexpr char absentCell = ' ';

/// The sides that have boxes, in the order in which rows are tried as them.
inline constexpr std::array boardSides{9, 16, 15, 14, 12, 10, 8, 6, 4};

constexpr bool isBoardSide(int side)
{
    return std::ranges::find(boardSides, side) != boardSides.end();
}

/// Whether a board of this side is common enough to be told from its number of cells alone.
constexpr bool isCommonSide(int side)
{
    return side == 4 || side == 6 || side == 12 || side == 16;
}

/// 0 unless so many cells make a board of such a side.
inline int commonSideFor(std::size_t cells)
{
    const auto side = static_cast<int>(std::sqrt(cells));
    return isCommonSide(side) && cells == static_cast<std::size_t>(side) * side ? side : 0;
}

/// Whether a blank is written as no number or hash would write it.
constexpr bool hasSignForBlank(std::string_view cells)
{
    return cells.find_first_of("._*-Xx") != ascii::npos;
}

constexpr bool isGivenSymbol(char symbol)
{
    return symbol >= '1' && symbol <= '9';
}

constexpr bool isCellSymbol(char symbol)
{
    return isGivenSymbol(symbol) || ascii::contains(blankSymbols, symbol);
}

/// Whether there is anything to read in `text`: a letter of any script.
constexpr bool hasWords(std::string_view text)
{
    return std::ranges::any_of(
        text, [](char symbol) { return ascii::isLetter(symbol) || !ascii::isAscii(symbol); });
}

/// Why so many cells in one run are no classic puzzle.
inline Refusal refuseCellCount(int count)
{
    if (const int side = commonSideFor(count); side != 0)
        return {.problem = ReadProblem::UnclearBoard, .size = side};
    switch (count) {
    case 5 * classicCells - 4 * classicSide:
    case 21 * 21: return Refusal::ofVariant("Samurai");
    case 25 * 25: return {ReadProblem::UnsupportedSize, 25};
    case classicCells *classicSide: return Refusal::ofVariant("Sukaku");
    default: return {ReadProblem::WrongCellCount, count};
    }
}

inline void noteEveryCandidate(Position &position)
{
    const Grid digits = position.digits();
    for (Cell cell = 0; cell < classicCells; ++cell)
        position.notes[cell] = digits.candidates(cell);
}

} // namespace nonet::detail

#pragma once

#include "format/text/classic_cells.h"

/// Boards with plain boxes, other than 9x9, written as one symbol a cell.
namespace nonet::detail {

constexpr bool hasDigitAboveNine(std::string_view cells)
{
    return cells.find_first_of("ABCDEFGHIJKLMNOP") != ascii::npos;
}

/// `side` is one of boardSides. A `boxWidth` of 0 stands for the usual boxes.
GeometryPtr boxedGeometry(int side, int boxWidth);

/// Reads `side` rows of cells. Digits run 1-9 then A-G; or from 0, if blanks are something else; or from A.
Reading readCellsOfSide(std::string_view cells, int side, int boxWidth = 0);

/// A word of 16, 36, 144 or 256 cells, unless it could as well be a number, a hash or a border.
Reading readOtherSize(std::string_view word);

/// Whether `word` is a 4x4 or a 6x6 puzzle with one solution, which hardly any other text is by chance.
bool isProperSmallPuzzle(std::string_view word);

/// As readFirstToken(), for a line that holds such a word and no classic puzzle.
std::optional<Finding> readFirstOtherSize(std::string_view line);

} // namespace nonet::detail

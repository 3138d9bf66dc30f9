#pragma once

#include "format/text/reading.h"

namespace nonet::detail {

enum class CellMark : std::uint8_t {
    Absent, ///< An empty field of a table: an empty cell, or the margin round the grid.
    Blank,
    Placed,
    Entry,
    Notes,
    Foreign
};

/// What it means may depend on the board: `12` is two notes up to 9x9, and may be a digit beyond.
struct RowCell {
    CellMark mark = CellMark::Absent;
    char symbol = absentCell; ///< As one character, with `A` for 10; or `?`.
    DigitSet digits;

    bool isEmpty() const { return mark <= CellMark::Blank; }
    /// Of the symbol, with `A` to `P` going on from 9; or -1.
    int value() const
    {
        return static_cast<int>(std::string_view("0123456789ABCDEFGHIJKLMNOP").find(symbol));
    }
    bool fits(int side) const
    {
        return (mark != CellMark::Foreign && (digits - DigitSet::upTo(std::min(side, maxSize))).empty())
               || (side > classicSide && value() >= 0);
    }
};

RowCell cellOfSymbol(char symbol);
/// One of the `count` cells of a row that sets them apart.
RowCell cellOfWord(std::string_view word, int count);
/// The same in a table, where it may be empty, quoted or written as a decimal.
RowCell cellOfField(std::string_view field, int count);

} // namespace nonet::detail

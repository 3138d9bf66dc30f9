#pragma once

#include <nonet/format/puzzle_record.h>

namespace nonet {

enum class ReadProblem {
    Empty,
    NoPuzzle,
    NotText,
    RoundedNumber,   ///< A spreadsheet has turned the digits into the likes of 4.3E+78.
    WrongCellCount,  ///< `number` is how many there are.
    UnevenRows,      ///< `number` is how many cells this row has.
    UnclearEdges,    ///< Empty rows or columns round a table leave more than one place for the grid.
    BadCell,         ///< `number` is its place in the line, from 1.
    ClashingGivens,  ///< `puzzle` holds them.
    UnsupportedSize, ///< `number` is the side of the board.
    UnsupportedVariant,
    Malformed,
    SeedOnly, ///< A seed or an id, which holds no grid.
    UnreadableLink,
    LinkWithoutPuzzle, ///< One of our own links.
    LinkTooLong,       ///< `number` is the limit in bytes, as for the next two.
    LineTooLong,
    TooLarge,
    TooDeep, ///< `number` is the limit on nesting.
};

/// Why a file, or one puzzle in it, was not read.
struct Refusal {
    ReadProblem problem;
    int number = 0;
    std::int64_t line = 1; ///< From 1.
    std::optional<PuzzleRecord> puzzle;

    static Refusal clash(const PuzzleRecord &puzzle)
    {
        return {ReadProblem::ClashingGivens, 0, puzzle.line(), puzzle};
    }
};

} // namespace nonet

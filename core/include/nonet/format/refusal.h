#pragma once

#include <nonet/format/puzzle_record.h>

namespace nonet {

enum class ReadProblem {
    Empty,
    NoPuzzle,
    NotText,
    RoundedNumber,      ///< A spreadsheet has turned the digits into the likes of 4.3E+78.
    WrongCellCount,     ///< `number` is how many there are.
    UnevenRows,         ///< `number` is how many cells this row has.
    UnclearEdges,       ///< Empty rows or columns round a table leave more than one place for the grid.
    BadCell,            ///< `number` is its place in the line, from 1.
    ClashingGivens,     ///< `puzzle` holds them.
    UnsupportedSize,    ///< `number` is the side of the board.
    UnsupportedVariant, ///< `name` says which, where that is known.
    Malformed,
    SeedOnly, ///< A seed or an id, which holds no grid.
    UnreadableLink,
    LinkWithoutPuzzle, ///< One of our own links.
    LinkTooLong,       ///< `number` is the limit in bytes, as for the next two.
    LineTooLong,
    TooLarge,
    TooDeep, ///< `number` is the limit on nesting.
    // The rest reach only a sink that takes any board.
    BadShape,      ///< `fault` says what is wrong with the regions or the cages.
    UnclearBoard,  ///< Text that may be a board of side `size`, or something else.
    TooManyBoards, ///< `number` is the limit on puzzles that are not classic.
    // These may reach any sink.
    UnreadRule,    ///< The file marks the variant `name` in a way that is not read.
    TooManyValues, ///< In one JSON document.
    SheetError,    ///< `name` is what a spreadsheet wrote in place of a puzzle, such as `#REF!`.
    UnreadCells,   ///< JSON has cells in a form that is not read, under the key `name` if that is known.
    UnreadNotes,   ///< JSON has pencil marks under the key `name`. Its puzzles arrive without them.
    Backup,        ///< An export of all of a player's data, which is imported and not opened.
};

/// Why a file, or one puzzle in it, was not read.
struct Refusal {
    ReadProblem problem;
    int number = 0;
    std::int64_t line = 1; ///< From 1.
    std::optional<PuzzleRecord> puzzle;
    int size = 9; ///< The side of the board that the text was taken for.
    ShapeFault fault{};
    std::string name{}; ///< Plain text, which may come from the file.

    static Refusal ofShape(const ShapeFault &fault)
    {
        if (fault.problem == ShapeProblem::UnsupportedSize)
            return {ReadProblem::UnsupportedSize, fault.number};
        return {.problem = ReadProblem::BadShape, .fault = fault};
    }

    static Refusal ofVariant(std::string_view name)
    {
        return {.problem = ReadProblem::UnsupportedVariant, .name = std::string(name)};
    }

    static Refusal clash(const PuzzleRecord &puzzle)
    {
        return {ReadProblem::ClashingGivens, 0, puzzle.line(), puzzle};
    }
};

} // namespace nonet

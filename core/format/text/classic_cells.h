#pragma once

#include "format/text/reading.h"

/// The formats that hold a whole puzzle in one line. Each returns nothing for a line that is not its own.
namespace nonet::detail {

/// Characters that end a run of cells.
inline constexpr std::string_view tokenSeparators = " \t,;:|\"'`#=()[]{}<>/\\&";

/// Whether a word is a puzzle, sound or damaged, rather than a number, a hash or a border.
bool looksLikeCells(std::string_view token);

/// The commonest line by far: it starts with 81 digits and dots.
bool readPlainLine(std::string_view line, PuzzleRecord::Digits &givens);

/// A run of 81 cells, in which `+5` is a player's 5.
Reading readCells(std::string_view token);

struct TokenReading {
    Reading reading;
    std::size_t end; ///< Where the line's tail starts.
};

/// The first run of exactly 81 cells that is not the solution of another; failing that, the fault in a run
/// that was meant to be one.
std::optional<TokenReading> readFirstToken(std::string_view line);

/// The label among the ratings, counts and solutions that follow a puzzle on its line.
std::string titleInTail(std::string_view tail);
/// The same for what follows the first `end` bytes of `text`, as `original` has it if those are unchanged.
std::string titleAfter(std::size_t end, std::string_view text, std::string_view original);

std::optional<Reading> readHodokuLine(std::string_view line);
std::optional<Reading> readGnomeCode(std::string_view line);

/// Below the grid of a .ss file, `I024` enters 4 in cell 2, and `E05002` eliminates 2 from cell 5.
bool isSimpleSudokuMove(std::string_view line);
/// False if there is no such cell or digit.
bool applySimpleSudokuMove(Position &position, std::string_view move);

} // namespace nonet::detail

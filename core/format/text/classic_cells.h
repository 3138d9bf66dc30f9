#pragma once

#include "format/text/reading.h"

/// A classic puzzle as a run of 81 cells.
namespace nonet::detail {

/// Characters that end a run of cells.
inline constexpr std::string_view tokenSeparators = " \t,;:|\"'`#=()[]{}<>/\\&";

/// Where `word`, which is a part of `line`, ends in it.
constexpr std::size_t endOf(std::string_view word, std::string_view line)
{
    return word.data() + word.size() - line.data();
}

/// Whether a word is a puzzle, sound or damaged, rather than a number, a hash or a border.
bool looksLikeCells(std::string_view token);

/// The commonest line by far: it starts with 81 digits and dots.
bool readLeadingCells(std::string_view line, PuzzleRecord::Digits &givens);

/// A run of 81 cells, in which `+5` is a player's 5.
Reading readCells(std::string_view token);

/// The first run of exactly 81 cells that is not the solution of another; failing that, the fault in a run
/// that was meant to be one.
std::optional<Finding> readFirstToken(std::string_view line);

} // namespace nonet::detail

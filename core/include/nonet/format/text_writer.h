#pragma once

#include <nonet/board/position.h>

/// Grids as text that TextReader reads back. Every line ends in a line feed.
namespace nonet {

/// Spaced rows, with bars and rules between the boxes.
std::string writeGrid(const Grid &grid, char blank = '.');

/// Simple Sudoku's rows, such as `1..|.4.|..9`.
std::string writeSimpleSudoku(const Grid &grid);

/// A framed grid with the possible digits of each empty cell. So that they are not taken for givens,
/// an entry is written `u5` and a lone candidate `n5`.
std::string writeCandidates(const Position &position);

/// Nine plain rows; with entries or notes, the sections [Puzzle], [State] and [PencilMarks].
std::string writeSdk(const Position &position, std::string_view title = {});

} // namespace nonet

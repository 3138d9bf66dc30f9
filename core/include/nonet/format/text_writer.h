#pragma once

#include <nonet/board/position.h>

/// Grids as text that TextReader reads back. Every line ends in a line feed.
namespace nonet {

/// A puzzle of any board as one word, without a line feed. It is writePuzzleLine(), led by `classic:` where
/// the bare cells could be taken for a number, a border or a piece of a classic puzzle.
std::string writeWord(const Grid &grid, char blank = '.');

/// writeGrid() and writeCandidates() for any board. Where rows alone would not tell the board,
/// the puzzle as one word goes above them.
std::string writeBoard(const Grid &grid, char blank = '.');
std::string writeBoardCandidates(const Position &position);

/// Spaced rows, with bars and rules between the boxes.
std::string writeGrid(const Grid &grid, char blank = '.');

/// Simple Sudoku's rows, such as `1..|.4.|..9`.
std::string writeSimpleSudoku(const Grid &grid);

/// A framed grid with the possible digits of each empty cell: those of its notes, if it has any. So that they
/// are not taken for givens, an entry is written `u5` and a lone candidate `n5`.
std::string writeCandidates(const Position &position);

/// The pencil-mark grid of the forums, under the puzzle as one word unless that is classic. Entries look like
/// givens. The `u` and `n` of writeCandidates() stand only where a bare digit would be misread.
std::string writePencilMarks(const Position &position);

/// Nine plain rows; with entries or notes, the sections [Puzzle], [State] and [PencilMarks].
std::string writeSdk(const Position &position, std::string_view title = {});

} // namespace nonet

#pragma once

#include <nonet/board/grid.h>
#include <nonet/support/cancel.h>
#include <nonet/support/result.h>

#include <cstdint>
#include <vector>

namespace nonet {

/// Rows from the top, with no padding. 0 is black and 255 is white.
struct GreyImage {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

enum class PictureProblem {
    NoGrid,
    Blurred,   ///< There is a grid, but its digits cannot be made out.
    CutOff,    ///< Part of the grid lies outside the picture.
    OtherSize, ///< The grid is not 9x9.
};

struct PictureFault {
    PictureProblem problem = PictureProblem::NoGrid;
    int size = 0; ///< The side of a grid of another size, where that is known.
};

/// What the grid looks like. Only its digits are read, so anything but Classic calls for a warning.
enum class GridLook { Classic, Killer, Diagonal, Jigsaw, OtherVariant };

enum class DoubtReason {
    Unclear,        ///< The cell holds its likeliest reading, which may be that it is empty.
    Handwritten,    ///< Not print, so the cell is left empty.
    ChosenBySolver, ///< The likeliest reading, which is the first alternative, made the puzzle unsound.
};

struct CellDoubt {
    Cell cell = 0;
    DoubtReason reason = DoubtReason::Unclear;
    /// What else the cell may hold, likeliest first, with 0 for empty. One to three, never what was read.
    std::vector<Digit> alternatives;

    bool operator==(const CellDoubt &) const = default;
};

struct PictureReading {
    Grid givens;
    /// In a screenshot of a game in progress, the digits in another ink than the givens: the player's own,
    /// right or wrong. They are told apart only if the givens have one solution without them.
    Grid entries;
    std::vector<CellDoubt> doubts; ///< In the order of their cells.
    bool sound = false;            ///< Whether `givens` have exactly one solution as a classic puzzle.
    GridLook look = GridLook::Classic;
    int otherGrids = 0;     ///< How many more puzzles of about its size the picture shows. They are not read.
    GreyImage straightened; ///< Square and upright. Its edges are the grid's, and each cell is a ninth.
};

/// Reads a printed 9x9 puzzle from a photo or a screenshot, at any quarter turn.
/// The result is meaningless once `cancel` is set.
Result<PictureReading, PictureFault> readPicture(const GreyImage &image, const CancelToken &cancel = {});

} // namespace nonet

#pragma once

#include <nonet/board/shape.h>

#include <variant>

/// What a board shows besides its lines and digits. Lengths are in cells, from the board's top left corner.
namespace nonet {

struct Point {
    double x = 0;
    double y = 0;
};

/// What an ornament is for. The screen and the paper each have their colours for these.
enum class Ink {
    Guide,   ///< A line that leads the eye along a house, on a screen.
    Shading, ///< A tint that does the same on paper.
    Symbol,  ///< A shape that stands for a rule.
    Rim,     ///< The darker edge that tells one such shape from another under it.
};

struct Square {
    Point centre;
    double side = 1;
    Ink ink = Ink::Symbol;
};

struct Disc {
    Point centre;
    double diameter = 1;
    Ink ink = Ink::Symbol;
};

struct Path {
    std::vector<Point> points;
    double width = 0.1;
    Ink ink = Ink::Symbol;
};

/// A dashed line just inside some cells, with a caption in a gap at its first corner.
struct Outline {
    CellSet cells;
    std::string caption;
};

struct Label {
    Point centre;
    double height = 0.5;
    std::string text;
};

using Ornament = std::variant<Square, Disc, Path, Outline, Label>;

struct BoardDrawing {
    /// The room all round the board that outside clues need.
    double margin = 0;
    std::vector<Ornament> ornaments;

    /// Digits and notes must then keep clear of the cells' edges and top left corners.
    bool hasOutlines() const;
};

/// The shape may be unfinished or wrong, as long as its cells are on the board.
BoardDrawing drawingOf(const Shape &shape);

} // namespace nonet

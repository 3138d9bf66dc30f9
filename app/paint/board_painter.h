#pragma once

#include <nonet/board/drawing.h>
#include <nonet/board/position.h>

#include <QImage>
#include <QTransform>

class QPainter;

namespace nonet {

/// What to draw besides the givens.
struct BoardMarks {
    bool entries = true;
    bool notes = true;
};

/// Where paintBoard() puts things, for drawing under or over a board.
struct BoardLayout {
    /// A board is drawn in hundredths of a cell, so that it is alike at every size.
    static constexpr int cellUnits = 100;

    BoardLayout(const QRectF &square, int cellsAcross, const BoardDrawing &drawing);

    QRectF cellSquare(Cell cell) const;
    QPointF digitPoint(Cell cell) const { return cellSquare(cell).topLeft() + digitCentre; }
    QPointF notePoint(Cell cell, Digit digit) const;

    int size;
    QTransform toPainter; ///< From those units.
    QPointF digitCentre;
    int digitUnits;
    int noteColumns;
    QPointF firstNote;
    QSizeF notePitch;
    int noteUnits;
};

/// Draws a board of any geometry, for white paper, with its frame just inside `square`.
void paintBoard(QPainter &painter, const QRectF &square, const Position &position, BoardMarks marks = {});

/// A picture `pixels` wide and high, with a white margin. It is higher where a modern variant's rules go
/// below the board.
QImage boardImage(const Position &position, int pixels, BoardMarks marks = {});

} // namespace nonet

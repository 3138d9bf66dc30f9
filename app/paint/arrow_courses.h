#pragma once

#include <nonet/logic/step.h>

#include <QRectF>

#include <functional>

namespace nonet {

/// A curve from one note to another, trimmed to stay clear of both.
struct ChainArrow {
    QPointF start;
    QPointF control; ///< Of a quadratic Bézier curve.
    QPointF tip;

    QPointF middle() const { return (start + 2 * control + tip) / 4; }
};

/// Bends arrows round the digits and the marked notes of a board, on the screen or on paper.
class ArrowCourses
{
public:
    using NotePoint = std::function<QPointF(Cell, Digit)>;

    /// `notePoint` gives the centre of a note on a board of `boardSize`, which has `size` cells to a side.
    ArrowCourses(QSizeF boardSize, int size, NotePoint notePoint, qreal noteRadius);

    void avoidDigit(Cell cell);
    void avoidNotes(Cell cell, DigitSet notes, DigitSet marked, DigitSet dimmed = {});

    /// Between groups, it joins their nearest notes.
    ChainArrow route(const Link &link) const;
    /// Where the shaft ends.
    QPointF headBase(const ChainArrow &arrow) const;
    std::array<QPointF, 3> headCorners(const ChainArrow &arrow) const;

private:
    struct Obstacle {
        QPointF centre;
        qreal radius;
        qreal weight;
    };

    ChainArrow bent(QPointF from, QPointF to, qreal bow) const;
    qreal cost(const ChainArrow &arrow) const;

    QRectF m_board;
    int m_size;
    NotePoint m_notePoint;
    qreal m_noteRadius;
    std::vector<Obstacle> m_obstacles;
};

} // namespace nonet

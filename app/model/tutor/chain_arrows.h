#pragma once

#include "model/board/cell_model.h"

#include <nonet/logic/step.h>

#include <QSizeF>

namespace nonet {

/// A curve from one note to another, trimmed to stay clear of both.
struct ChainArrow {
    QPointF start;
    QPointF control; ///< Of a quadratic Bézier curve.
    QPointF tip;

    QPointF middle() const { return (start + 2 * control + tip) / 4; }
};

/// Bends arrows round the digits and the marked notes of a board.
class ArrowRouter
{
public:
    using NotePoint = std::function<QPointF(Cell, Digit)>;

    /// `notePoint` gives the centre of a note on a board of `boardSize`.
    ArrowRouter(const CellModel &cells, QSizeF boardSize, NotePoint notePoint);

    /// Between groups, it joins their nearest notes.
    ChainArrow route(const Link &link) const;
    /// SVG path data.
    QString shaft(const ChainArrow &arrow) const;
    QString head(const ChainArrow &arrow) const;
    /// The whole curve, for a link that has no direction.
    static QString line(const ChainArrow &arrow);

private:
    struct Obstacle {
        QPointF centre;
        qreal radius;
        qreal weight;
    };

    ChainArrow bent(QPointF from, QPointF to, qreal bow) const;
    qreal cost(const ChainArrow &arrow) const;
    QPointF headBase(const ChainArrow &arrow) const;

    QRectF m_board;
    NotePoint m_notePoint;
    qreal m_noteRadius;
    std::vector<Obstacle> m_obstacles;
};

} // namespace nonet

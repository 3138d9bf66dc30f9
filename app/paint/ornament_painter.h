#pragma once

#include <nonet/board/drawing.h>

#include <QColor>
#include <QFont>
#include <QSizeF>

class QPainter;

namespace nonet {

/// How the screen, a thumbnail or the paper shows a BoardDrawing. Lengths are in the painter's units.
struct OrnamentStyle {
    QSizeF cell;
    /// What has no colour is not drawn.
    QColor guide;
    QColor shading;
    QColor symbol;
    QColor rim;
    QColor outline;
    QColor text;
    qreal thinnest = 0; ///< No path is narrower.

    qreal outlineWidth = 1;
    qreal dash = 3;
    qreal inset = 2; ///< From a cell's edge to an outline.
    /// Thin dashes are sharper without smoothing, where a unit is a pixel.
    bool smoothOutlines = true;
    /// A label has its own size. Outlines have no captions if this has none.
    QFont font;
    int captionSize = 0;

    /// The outline that holds this cell is solid, and in its own colour.
    Cell stressed = -1;
    QColor stress;
};

/// The one renderer of ornaments. The painter's origin is the top left corner of a board of `size`.
class OrnamentPainter
{
public:
    OrnamentPainter(QPainter &painter, const BoardDrawing &drawing, int size, OrnamentStyle style);

    /// Squares, discs and paths, which belong under the board's lines.
    void paintShapes() const;
    /// Outlines and labels, which belong over them.
    void paintLines() const;

private:
    QPointF placeOf(Point point) const
    {
        return {point.x * m_style.cell.width(), point.y * m_style.cell.height()};
    }
    qreal lengthOf(double cells) const
    {
        return cells * std::min(m_style.cell.width(), m_style.cell.height());
    }
    QRectF squareAround(Point centre, double side) const;
    QColor colourOf(Ink ink) const;

    void paint(const Square &square) const;
    void paint(const Disc &disc) const;
    void paint(const Path &path) const;
    void paint(const Outline &outline) const;
    void paint(const Label &label) const;
    /// Returns the corner of the room that it takes.
    QPointF writeCaption(const Outline &outline) const;
    void drawDashed(const QLineF &line) const;

    QPainter &m_painter;
    const BoardDrawing &m_drawing;
    int m_size;
    OrnamentStyle m_style;
};

} // namespace nonet

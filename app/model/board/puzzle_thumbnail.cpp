#include "model/board/puzzle_thumbnail.h"

#include "paint/board_outlines.h"
#include "text/board_text.h"

#include <nonet/format/puzzle_line.h>

#include <QPainter>

namespace nonet {

PuzzleThumbnail::PuzzleThumbnail(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &PuzzleThumbnail::changed, this, [this] { update(); });
}

void PuzzleThumbnail::paint(QPainter *painter)
{
    const auto givens = readPuzzleLine(m_givens.toStdString());
    if (!givens)
        return;
    // At a fractional scale the item's outermost pixels may be cut off, so they stay empty.
    const int size = givens->geometry().size();
    const int room = static_cast<int>(std::min(width(), height()) - 3);
    const int step = std::max(1, room / size);
    const int margin = 1 + (room - step * size) / 2;
    painter->translate(margin, margin);
    paintLines(*painter, givens->geometry().shape(), step);
    paintDigits(*painter, *givens, step);
}

void PuzzleThumbnail::paintLines(QPainter &painter, const Shape &shape, qreal step) const
{
    const qreal side = step * shape.size;
    const auto stroke = [&](const QLineF &line, const QColor &colour) {
        painter.fillRect(QRectF(line.p1() * step, line.p2() * step + QPointF(1, 1)), colour);
    };
    painter.fillRect(QRectF(0, 0, side, side), m_paperColour);
    for (int line = 1; line < shape.size && shape.cages.empty(); ++line) {
        stroke(QLineF(line, 0, line, shape.size), m_lineColour);
        stroke(QLineF(0, line, shape.size, line), m_lineColour);
    }
    for (const QLineF &border : regionBorders(shape))
        stroke(border, shape.cages.empty() ? m_boxColour : m_lineColour);
    for (const int edge : {0, shape.size}) {
        stroke(QLineF(edge, 0, edge, shape.size), m_boxColour);
        stroke(QLineF(0, edge, shape.size, edge), m_boxColour);
    }

    QPen pen(m_entryColour, 1, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({2, 1});
    painter.setPen(pen);
    const qreal inset = (step < 8 ? 1 : 2) / step;
    for (const Cage &cage : shape.cages) {
        for (const QPolygonF &outline : insetOutlines(cage.cells, shape.size, {inset, inset}))
            painter.drawPolyline(QTransform::fromScale(step, step).map(outline).toPolygon());
    }
    if (shape.diagonals) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_entryColour);
        painter.drawLine(QLineF(1, 1, side, side));
        painter.drawLine(QLineF(side, 1, 1, side));
    }
}

void PuzzleThumbnail::paintDigits(QPainter &painter, const Grid &givens, qreal step) const
{
    const int size = givens.geometry().size();
    const Grid entries = Grid::fromLine(m_entries.toStdString(), givens.sharedGeometry()).value_or(givens);
    QFont font;
    font.setPixelSize(std::max(1, static_cast<int>(step * (givens.geometry().cages().empty() ? 0.8 : 0.65))));
    for (const Cell cell : givens.filledCells() | entries.filledCells()) {
        const bool given = givens[cell] != 0;
        font.setWeight(given ? QFont::DemiBold : QFont::Normal);
        painter.setFont(font);
        painter.setPen(given ? m_givenColour : m_entryColour);
        const QPoint place(cell % size, cell / size);
        painter.drawText(QRectF(QPointF(place) * step, QSizeF(step + 1, step + 1)), Qt::AlignCenter,
                         BoardText::digit(given ? givens[cell] : entries[cell]));
    }
}

} // namespace nonet

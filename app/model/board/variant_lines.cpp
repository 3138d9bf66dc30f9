#include "model/board/variant_lines.h"

#include "paint/board_outlines.h"

#include <QPainter>

namespace nonet {

VariantLines::VariantLines(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &VariantLines::changed, this, [this] { update(); });
}

void VariantLines::setCells(CellModel *cells)
{
    if (m_cells != nullptr)
        m_cells->disconnect(this);
    m_cells = cells;
    if (cells != nullptr) {
        connect(cells, &CellModel::shapeChanged, this, [this] { update(); });
        connect(cells, &CellModel::cursorChanged, this, [this] {
            if (cageAtCursor() != m_paintedCage)
                update();
        });
    }
    emit changed();
}

CellSet VariantLines::cageAtCursor() const
{
    for (const Cage &cage : m_cells->shape().cages) {
        if (!m_quietCursor && m_cells->cursor() >= 0 && cage.cells.contains(m_cells->cursor()))
            return cage.cells;
    }
    return {};
}

void VariantLines::paint(QPainter *painter)
{
    if (m_cells == nullptr || size().isEmpty())
        return;
    if (m_cells->diagonals()) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(m_diagonalColour, 1.2 * m_inset));
        painter->drawLine(QLineF(0, 0, width(), height()));
        painter->drawLine(QLineF(width(), 0, 0, height()));
    }
    // Without smoothing, the thin dashes fall on whole pixels.
    painter->setRenderHint(QPainter::Antialiasing, false);
    m_paintedCage = cageAtCursor();
    for (const Cage &cage : m_cells->shape().cages)
        paintCage(*painter, cage);
}

void VariantLines::paintCage(QPainter &painter, const Cage &cage) const
{
    const int side = m_cells->size();
    const QTransform toItem = QTransform::fromScale(width() / side, height() / side);
    QPen pen(cage.cells == m_paintedCage ? m_cursorColour : m_cageColour, m_weight, Qt::SolidLine,
             Qt::FlatCap, Qt::MiterJoin);
    if (cage.cells != m_paintedCage)
        pen.setDashPattern({3, 2});
    painter.setPen(pen);

    QList<QPolygonF> outlines =
        insetOutlines(cage.cells, side, {m_inset / toItem.m11(), m_inset / toItem.m22()});
    for (QPolygonF &outline : outlines)
        outline = toItem.map(outline);
    outlines.first().first().rx() += m_figureSize.width() * QString::number(cage.sum).size();
    outlines.first().last().ry() += m_figureSize.height();
    for (const QPolygonF &outline : std::as_const(outlines))
        painter.drawPolyline(outline);
}

} // namespace nonet

#include "model/board/ornament_layer.h"

#include "paint/ornament_painter.h"

#include <QPainter>

namespace nonet {

OrnamentLayer::OrnamentLayer(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &OrnamentLayer::changed, this, [this] { update(); });
}

void OrnamentLayer::setCells(CellModel *cells)
{
    if (m_cells != nullptr)
        m_cells->disconnect(this);
    m_cells = cells;
    if (cells != nullptr) {
        connect(cells, &CellModel::shapeChanged, this, [this] { update(); });
        connect(cells, &CellModel::cursorChanged, this, [this] {
            if (stressedCell() != m_stressed)
                update();
        });
    }
    emit changed();
}

Cell OrnamentLayer::stressedCell() const
{
    for (const Ornament &ornament : m_cells->drawing().ornaments) {
        const auto *outline = std::get_if<Outline>(&ornament);
        if (outline != nullptr && !m_quietCursor && m_cells->cursor() >= 0
            && outline->cells.contains(m_cells->cursor()))
            return outline->cells.first();
    }
    return -1;
}

void OrnamentLayer::paint(QPainter *painter)
{
    if (m_cells == nullptr || size().isEmpty())
        return;
    const qreal margin = m_cells->margin();
    const QSizeF cell = size() / (m_cells->size() + 2 * margin);
    QFont font;
    font.setWeight(QFont::DemiBold);
    m_stressed = stressedCell();
    const OrnamentPainter ornaments(*painter, m_cells->drawing(), m_cells->size(),
                                    {.cell = cell,
                                     .guide = m_guideColour,
                                     .symbol = m_symbolColour,
                                     .rim = m_rimColour,
                                     .outline = m_outlineColour,
                                     .text = m_textColour,
                                     .outlineWidth = m_outlineWidth,
                                     .dash = 3 * m_outlineWidth,
                                     .inset = m_inset,
                                     .smoothOutlines = false,
                                     .font = font,
                                     .captionSize = m_captionSize,
                                     .stressed = m_stressed,
                                     .stress = m_cursorColour});
    painter->translate(margin * cell.width(), margin * cell.height());
    // The digits show through the shapes, which must not darken where they overlap.
    painter->setCompositionMode(QPainter::CompositionMode_Source);
    ornaments.paintShapes();
    painter->setCompositionMode(QPainter::CompositionMode_SourceOver);
    ornaments.paintLines();
}

} // namespace nonet

#include "model/exchange/puzzle_thumbnail.h"

#include <QPainter>

#include <cmath>

namespace nonet {

PuzzleThumbnail::PuzzleThumbnail(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &PuzzleThumbnail::changed, this, [this] { update(); });
}

void PuzzleThumbnail::paint(QPainter *painter)
{
    const int size = static_cast<int>(std::lround(std::sqrt(m_givens.size())));
    if (size == 0 || m_entries.size() != m_givens.size())
        return;
    const int boxSize = static_cast<int>(std::lround(std::sqrt(size)));
    // At a fractional scale the item's outermost pixels may be cut off, so they stay empty.
    painter->translate(1, 1);
    const int step = static_cast<int>(std::min(width(), height()) - 3) / size;
    const int side = step * size + 1;
    for (const int every : {1, boxSize}) {
        const QColor colour = every == 1 ? m_lineColour : m_boxColour;
        for (int line = 0; line <= size; line += every) {
            painter->fillRect(line * step, 0, 1, side, colour);
            painter->fillRect(0, line * step, side, 1, colour);
        }
    }

    QFont font;
    font.setPixelSize(std::max(1, step * 4 / 5));
    for (int cell = 0; cell < size * size; ++cell) {
        const bool given = m_givens.at(cell) != u'.';
        const QChar digit = given ? m_givens.at(cell) : m_entries.at(cell);
        if (digit == u'.')
            continue;
        font.setWeight(given ? QFont::DemiBold : QFont::Normal);
        painter->setFont(font);
        painter->setPen(given ? m_givenColour : m_entryColour);
        painter->drawText(QRect(cell % size * step, cell / size * step, step + 1, step + 1), Qt::AlignCenter,
                          digit);
    }
}

} // namespace nonet

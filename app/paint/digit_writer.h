#pragma once

#include "text/board_text.h"

#include <QPainter>

namespace nonet {

/// Writes digits in the painter's font, centred by their height and not by the font's line.
class DigitWriter
{
public:
    DigitWriter(QPainter &painter, const QFont &font, const QColor &colour)
        : m_painter(painter)
        , m_metrics(font, painter.device())
        , m_height(m_metrics.tightBoundingRect(QStringLiteral("1")).height())
    {
        painter.setFont(font);
        painter.setPen(colour);
    }

    void write(QPointF centre, Digit digit) const
    {
        const QString symbol = BoardText::digit(digit);
        m_painter.drawText(centre + QPointF(-m_metrics.horizontalAdvance(symbol), m_height) / 2, symbol);
    }

private:
    QPainter &m_painter;
    QFontMetricsF m_metrics;
    qreal m_height;
};

} // namespace nonet

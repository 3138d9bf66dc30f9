#include "print/qr_code.h"

#include <QPainter>
#include <QPainterPath>

#include <qrcodegen.hpp>

namespace nonet {

QrCode::QrCode(int size)
    : m_size(size)
    , m_modules(size * size)
{}

std::optional<QrCode> QrCode::fromText(const QString &text)
{
    constexpr qsizetype capacity = 2953;
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > capacity)
        return std::nullopt;
    // Low correction gives the largest modules. The library raises it where that costs no room.
    const auto encoded =
        qrcodegen::QrCode::encodeBinary({bytes.begin(), bytes.end()}, qrcodegen::QrCode::Ecc::LOW);
    QrCode code(encoded.getSize());
    for (int module = 0; module < code.m_modules.size(); ++module)
        code.m_modules.setBit(module, encoded.getModule(module % code.m_size, module / code.m_size));
    return code;
}

bool QrCode::isDark(int column, int row) const
{
    return QRect(0, 0, m_size, m_size).contains(column, row) && m_modules.testBit(row * m_size + column);
}

QImage QrCode::image(int pixelsPerModule) const
{
    const int side = m_size + 2 * quietZone;
    QImage modules(side, side, QImage::Format_RGB32);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            modules.setPixelColor(column, row,
                                  isDark(column - quietZone, row - quietZone) ? Qt::black : Qt::white);
    }
    return modules.scaled(modules.size() * std::max(pixelsPerModule, 1));
}

void QrCode::paint(QPainter &painter, const QRectF &square) const
{
    // Separate rectangles would show seams in a viewer that smooths edges.
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (int row = 0; row < m_size; ++row) {
        for (int column = 0; column < m_size; ++column) {
            const int start = column;
            while (isDark(column, row))
                ++column;
            if (column > start)
                shape.addRect(start, row, column - start, 1);
        }
    }
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(square.width() / m_size, square.height() / m_size);
    painter.fillPath(shape, Qt::black);
    painter.restore();
}

} // namespace nonet

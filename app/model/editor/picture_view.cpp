#include "model/editor/picture_view.h"

#include <QPainter>

namespace nonet {

PictureView::PictureView(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &PictureView::changed, this, [this] { update(); });
}

void PictureView::setCheck(PictureCheck *check)
{
    m_check = check;
    if (check != nullptr)
        connect(check, &PictureCheck::pictureChanged, this, [this] { update(); });
    emit changed();
}

void PictureView::paint(QPainter *painter)
{
    const QSize pixels = painter->deviceTransform().mapRect(boundingRect()).size().toSize();
    if (!m_check || !m_check->hasPicture() || pixels.isEmpty())
        return;
    QImage shown = m_check->picture();
    if (m_cell >= 0) {
        const int side = shown.width() / 8;
        const auto start = [&](int line) {
            return std::clamp((2 * line + 1) * shown.width() / 18 - side / 2, 0, shown.width() - side);
        };
        shown = shown.copy(start(m_cell % 9), start(m_cell / 9), side, side);
    }
    // The painter's own smoothing drops thin lines as it shrinks.
    shown = shown.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_RGB32);
    for (int row = 0; row < shown.height(); ++row) {
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(shown.scanLine(row)), shown.width())) {
            const int grey = qGreen(pixel);
            pixel =
                qRgb(grey * m_white.red() / 255, grey * m_white.green() / 255, grey * m_white.blue() / 255);
        }
    }
    painter->drawImage(boundingRect(), shown);
}

} // namespace nonet

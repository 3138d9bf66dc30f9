#include "model/share/qr_picture.h"

#include "print/qr_code.h"

#include <QPainter>

namespace nonet {

QrPicture::QrPicture(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    setSmooth(false);
    setFillColor(Qt::white);
    connect(this, &QrPicture::changed, this, [this] { update(); });
}

void QrPicture::paint(QPainter *painter)
{
    const std::optional<QrCode> code = QrCode::fromText(m_content);
    if (!code)
        return;
    const QTransform toPixels = painter->deviceTransform();
    const QRect area = toPixels.mapRect(boundingRect()).toRect();
    const QImage image =
        code->image(std::min(area.width(), area.height()) / (code->size() + 2 * QrCode::quietZone));
    QRect place = image.rect();
    place.moveCenter(area.center());
    painter->drawImage(toPixels.inverted().mapRect(QRectF(place)), image);
}

} // namespace nonet

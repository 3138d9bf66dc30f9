#pragma once

#include <QQmlEngine>
#include <QQuickPaintedItem>

namespace nonet {

/// A QR code, black on white whatever the theme, each module a whole number of the screen's pixels.
class QrPicture : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString content MEMBER m_content NOTIFY changed)

public:
    explicit QrPicture(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    QString m_content;
};

} // namespace nonet

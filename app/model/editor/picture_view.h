#pragma once

#include "model/editor/picture_check.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace nonet {

/// The straightened picture, or one cell of it with a little of its surroundings.
class PictureView : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::PictureCheck *check READ check WRITE setCheck NOTIFY changed REQUIRED)
    /// -1 for the whole grid.
    Q_PROPERTY(int cell MEMBER m_cell NOTIFY changed)
    /// What white is shown as, so that paper does not glare in a dark theme.
    Q_PROPERTY(QColor white MEMBER m_white NOTIFY changed)

public:
    explicit PictureView(QQuickItem *parent = nullptr);

    PictureCheck *check() const { return m_check; }
    void setCheck(PictureCheck *check);
    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    QPointer<PictureCheck> m_check;
    int m_cell = -1;
    QColor m_white = Qt::white;
};

} // namespace nonet

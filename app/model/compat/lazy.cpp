#include "model/compat/lazy.h"

#include <QQmlContext>

namespace nonet {

Lazy::Lazy(QQuickItem *parent)
    : QQuickItem(parent)
{
    connect(this, &Lazy::sourceChanged, this, &Lazy::reload);
}

void Lazy::componentComplete()
{
    QQuickItem::componentComplete();
    reload();
}

void Lazy::geometryChange(const QRectF &now, const QRectF &before)
{
    QQuickItem::geometryChange(now, before);
    if (auto *visual = qobject_cast<QQuickItem *>(m_item))
        visual->setSize(now.size());
}

void Lazy::unload()
{
    if (auto *visual = qobject_cast<QQuickItem *>(m_item)) {
        visual->disconnect(this);
        visual->setVisible(false);
    }
    // It may be in the middle of the signal that replaces it.
    m_item->deleteLater();
    m_item = nullptr;
}

void Lazy::reload()
{
    const bool wanted = isComponentComplete() && m_active && m_source != nullptr;
    if (!wanted && !m_item)
        return;
    if (m_item)
        unload();
    QObject *created = wanted ? m_source->beginCreate(m_source->creationContext()) : nullptr;
    auto *visual = qobject_cast<QQuickItem *>(created);
    if (created != nullptr) {
        created->setParent(this);
        if (visual != nullptr) {
            visual->setParentItem(this);
            // Wrapped text needs its width before it can tell its height.
            if (widthValid())
                visual->setWidth(width());
        }
        m_source->completeCreate();
    }
    m_item = created;
    if (visual != nullptr) {
        const auto follow = [this, visual] {
            setImplicitSize(visual->implicitWidth(), visual->implicitHeight());
        };
        connect(visual, &QQuickItem::implicitWidthChanged, this, follow);
        connect(visual, &QQuickItem::implicitHeightChanged, this, follow);
        follow();
        visual->setSize(size());
    }
    emit itemChanged();
    if (m_item)
        emit loaded();
}

} // namespace nonet

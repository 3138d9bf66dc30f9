#pragma once

#include <QPointer>
#include <QQmlComponent>
#include <QQuickItem>

namespace nonet {

/// Stands in for Loader, which in Qt 6.4 cannot create components that are bound to their file's ids.
/// Like Loader, it gives its item its own size, and takes its implicit size from the item.
class Lazy : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool active MEMBER m_active NOTIFY sourceChanged)
    Q_PROPERTY(QQmlComponent *sourceComponent MEMBER m_source NOTIFY sourceChanged)
    Q_PROPERTY(QObject *item READ item NOTIFY itemChanged)

public:
    explicit Lazy(QQuickItem *parent = nullptr);

    QObject *item() const { return m_item; }

signals:
    void sourceChanged();
    void itemChanged();
    void loaded();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private:
    void reload();
    void unload();

    bool m_active = true;
    QQmlComponent *m_source = nullptr;
    QPointer<QObject> m_item;
};

} // namespace nonet

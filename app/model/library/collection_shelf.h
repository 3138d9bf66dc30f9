#pragma once

#include "storage/collection_store.h"
#include "storage/preferences.h"

#include <QQmlEngine>

namespace nonet {

/// The application's collections. It outlives the pages, as unsaved ones must.
class CollectionShelf : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")
    Q_PROPERTY(QVariantList collections READ collections NOTIFY changed)

public:
    CollectionShelf(const QString &folder, const Preferences &preferences)
        : m_store(folder)
        , m_preferences(preferences)
    {}

    CollectionStore &store() { return m_store; }

    /// Each has an `id`, a `title` and a `count`.
    QVariantList collections()
    {
        QVariantList listed;
        for (const CollectionSummary &summary : m_store.list())
            listed += QVariantMap{{"id", summary.id}, {"title", summary.title}, {"count", summary.count}};
        return listed;
    }

    /// Tries again to write what the disk refused.
    void catchUp()
    {
        if (m_preferences.autosave())
            m_store.catchUp();
    }

signals:
    void changed();

private:
    CollectionStore m_store;
    const Preferences &m_preferences;
};

} // namespace nonet

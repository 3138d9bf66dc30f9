#pragma once

#include "model/shell/app_model.h"
#include "storage/collection_store.h"

namespace nonet {

/// The application's collections. It is made on first use and outlives the pages, as unsaved ones must.
class CollectionShelf : public QObject
{
    Q_OBJECT

public:
    static CollectionShelf &of(AppModel &app)
    {
        auto *shelf = app.findChild<CollectionShelf *>();
        return shelf != nullptr ? *shelf : *new CollectionShelf(app);
    }

    CollectionStore &store() { return m_store; }

signals:
    void changed();

private:
    explicit CollectionShelf(AppModel &app)
        : QObject(&app)
        , m_store(app.folder())
    {
        // Not at every move: a large collection that does not fit would hold up each of them.
        connect(&app, &AppModel::leaving, this, [this, &app] {
            if (app.preferences()->autosave())
                m_store.catchUp();
        });
    }

    CollectionStore m_store;
};

} // namespace nonet

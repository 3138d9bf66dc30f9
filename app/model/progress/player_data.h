#pragma once

#include "model/play/game_library.h"
#include "storage/backup.h"
#include "storage/collection_store.h"

namespace nonet {

/// All that the player has, on the disk or held in memory, for another thread to read while play goes on.
struct PlayerData {
    struct Games {
        QList<Backup::StoredGame> sound; ///< A newer version's among them.
        int unreadable = 0;
    };

    struct Export {
        QByteArray file;
        int newer = 0; ///< Results and games in the file that only a newer version can show.
        int unreadableGames = 0;
    };

    PlayerData(QString dataFolder, GameLibrary &library, CollectionStore shelved,
               const Preferences &preferences, CourseProgress learnt);

    static Games readGames(const GameStore::Snapshot &snapshot);
    /// A backup, or a sentence on why there is none.
    Result<Export, QString> exported() const;

    QString folder;
    QString currentId;
    GameStore::Snapshot games;
    GameStore::Snapshot replays;
    std::function<QList<QJsonObject>()> readResults;
    CollectionStore collections;
    QVariantMap options;
    CourseProgress course;
};

} // namespace nonet

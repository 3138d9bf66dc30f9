#pragma once

#include "model/progress/player_data.h"
#include "storage/course_store.h"

namespace nonet {

/// What a merge added.
struct MergeReport {
    int results = 0;
    int games = 0;
    int keptTwice = 0; ///< Those of the games that are also here, with other progress.
    int newer = 0;     ///< Results and games, besides those above, that only a newer version can show.
    int collections = 0;
    int options = 0;
    bool draft = false;
    bool writeFailed = false;
    bool course = false;
    int replays = 0;

    bool operator==(const MergeReport &) const = default;
};

/// Adds whatever a backup has that is missing here. It overwrites nothing, and leaves the game on the board
/// alone. All but mergeCourse() and finish() may run on another thread while play goes on.
class BackupMerge
{
public:
    BackupMerge(Backup backup, PlayerData here);

    /// Writes the next few games, collections or replays.
    void advance(const CancelToken &cancel = {});
    bool readyToFinish() const { return left() == 0; }
    /// From 0 to 1.
    qreal progress() const;
    void mergeCourse(CourseStore &store);
    /// Adds the results, the draft and the options, in one write each.
    MergeReport finish(ResultLog &results, Preferences &preferences);

private:
    qsizetype left() const { return m_backup.games.size() + m_collections.size() + m_backup.replays.size(); }
    void chooseResults();
    void mergeGame(const Backup::StoredGame &game, GameStore &store);
    bool isHere(const QString &id, const SavedGame &game) const;
    void addReplay(const Backup::StoredGame &replay);
    bool addFile(const QString &name);
    void mergeOptions(Preferences &preferences);

    Backup m_backup;
    PlayerData m_here;
    QStringList m_collections;
    qsizetype m_total = 0;
    QHash<QString, QList<SavedGame>> m_gamesByStart;
    QSet<QByteArray> m_newerSaves;
    QHash<QString, QDateTime> m_finished;
    QByteArray m_resultLines;
    int m_newerResults = 0;
    MergeReport m_report;
};

} // namespace nonet

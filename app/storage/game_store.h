#pragma once

#include "storage/stored_file.h"

#include <nonet/format/saved_game.h>

#include <QHash>
#include <QObject>
#include <QSet>

namespace nonet {

/// The games in progress, one settings file each, so that a move writes only its own game.
/// A game that may not or cannot be written is held in memory.
class GameStore : public QObject
{
    Q_OBJECT

public:
    /// The limit on the text of one save: some hundreds of thousands of moves.
    static constexpr qsizetype mostSaveBytes = 8 << 20;

    /// What a store on another thread needs in order to see the same games.
    struct Snapshot {
        QString folder;
        QHash<QString, SavedGame> unwritten;
        QSet<QString> removed;
    };

    enum class Addition { Added, Taken, Refused };

    explicit GameStore(QString folder, QObject *parent = nullptr);
    explicit GameStore(const Snapshot &snapshot);

    Snapshot snapshot() const { return {m_folder, m_unwritten, m_removed}; }

    /// The same for the same puzzle, entries and notes, so that a link opened again finds its game.
    static QString idFor(const Position &start);

    /// A store only reads until it is told otherwise.
    void setWritable(bool writable) { m_writable = writable; }

    /// The game on the board when the window last ran.
    std::optional<SavedGame> current() { return load(currentId()); }
    QString currentId();
    void setCurrentId(const QString &id);

    /// The most recently saved first.
    QStringList ids() const;
    bool contains(const QString &id) const;
    /// A save that cannot be used is kept, with a notice, and its spare copy is tried.
    std::optional<SavedGame> load(const QString &id);
    /// The text of a save that is sound, even if it is a newer version's.
    std::optional<QByteArray> saveText(const QString &id);
    /// Whether the game reached the disk.
    bool save(const QString &id, const Game &game, const GameFacts &facts);
    /// Saves the game, under a new id if something else has written this one, and returns the id.
    QString saveWithoutOverwriting(const QString &id, const Game &game, const GameFacts &facts);
    /// Writes a game that is not here yet, even while a store on another thread is in use.
    Addition add(const QString &id, const QByteArray &saveText);
    /// Tries again whatever the disk refused.
    void catchUp();
    /// Whether something else has written this game since it was last loaded or saved here, if ever.
    bool changedElsewhere(const QString &id) const
    {
        return m_files.value(id, fileAt(id)).changedElsewhere();
    }
    /// A store that only reads hides the game for this run instead.
    void remove(const QString &id);
    /// Deletes at the player's own request, even from a store that only reads.
    void discard(const QString &id);

signals:
    void problem(const QString &notice);

private:
    QString pointer();
    bool isHidden(const QString &id) const { return m_removed.contains(id) || m_unusable.contains(id); }
    StoredFile fileAt(const QString &id) const;
    StoredFile &fileOf(const QString &id);
    bool writeGame(const QString &id, const Game &game, const GameFacts &facts);
    bool write(StoredFile &file, const QVariantMap &values, bool failedBefore);
    void erase(const QString &id);
    void report(StoredFile &file);

    QString m_folder;
    StoredFile m_pointer;
    QHash<QString, StoredFile> m_files;
    bool m_writable = false;
    QHash<QString, SavedGame> m_unwritten;
    QSet<QString> m_owed;      ///< Those of the unwritten games whose write failed.
    QSet<QString> m_undeleted; ///< Those of the removed games whose deletion failed.
    QString m_owedPointer;
    QSet<QString> m_removed; ///< Their files are still there.
    QSet<QString> m_unusable;
};

} // namespace nonet

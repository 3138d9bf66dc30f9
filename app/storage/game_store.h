#pragma once

#include <nonet/format/saved_game.h>

#include <QHash>
#include <QObject>
#include <QSet>
#include <QVariant>

namespace nonet {

/// The games in progress, one QSettings file each, so that a move writes only its own game.
/// A game that may not or cannot be written is held in memory for the rest of the run.
class GameStore : public QObject
{
    Q_OBJECT

public:
    explicit GameStore(QString folder, QObject *parent = nullptr);

    /// The same for the same puzzle, entries and notes, so that a link opened again finds its game.
    static QString idFor(const Position &start);

    /// A store only reads until it is told otherwise.
    void setWritable(bool writable) { m_writable = writable; }

    /// The game on the board when the window last ran.
    std::optional<SavedGame> current() { return load(currentId()); }
    QString currentId() const;
    void setCurrentId(const QString &id);

    /// The most recently saved first.
    QStringList ids() const;
    bool contains(const QString &id) const;
    /// A damaged or newer save is set aside, with a notice.
    std::optional<SavedGame> load(const QString &id);
    /// Whether the game reached the disk.
    bool save(const QString &id, const Game &game, const GameFacts &facts);
    /// A store that only reads hides the game for this run instead.
    void remove(const QString &id);
    /// Deletes at the player's own request, even from a store that only reads.
    void discard(const QString &id);

signals:
    void problem(const QString &notice);

private:
    QString pointer() const;
    QString pathOf(const QString &id) const;
    bool write(const QString &path, const QString &key, const QVariant &value);
    void refuse(const QString &id, SaveError error);

    QString m_folder;
    bool m_writable = false;
    bool m_failing = false;
    QHash<QString, SavedGame> m_unwritten;
    QSet<QString> m_refused; ///< Unreadable files that could not be moved, and must not be overwritten.
};

} // namespace nonet

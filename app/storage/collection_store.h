#pragma once

#include "exchange/files.h"
#include "storage/stored_file.h"

#include <nonet/format/puzzle_record.h>

#include <QMap>

#include <deque>

namespace nonet {

struct CollectionSummary {
    QString id; ///< A hash of the puzzles, so the same ones under another title are the same collection.
    QString title;
    int count = 0; ///< 0 where the file cannot be read.
};

struct Collection {
    CollectionSummary summary;
    std::deque<PuzzleRecord> puzzles;
};

using CollectionPtr = std::shared_ptr<const Collection>;

/// Imported collections, each in one self-contained file. A copy is cheap and may go to another thread.
class CollectionStore
{
public:
    struct Reading {
        CollectionPtr collection; ///< Null if it is missing, or neither copy can be used.
        std::optional<Trouble> trouble;
    };

    explicit CollectionStore(const QString &dataFolder);

    static CollectionPtr collect(const QString &title, std::deque<PuzzleRecord> puzzles);

    /// The latest first. It reads only each file's first line.
    QList<CollectionSummary> list() const;
    Reading load(const QString &id, bool mayWrite = false) const;
    /// The bytes of its file, from the sound copy if there is one.
    Result<QByteArray, FileError> contentOf(const QString &id, qint64 mostBytes) const;
    /// Leaves a sound file of the same puzzles as it is, and sets an unreadable one aside.
    std::optional<FileError> write(const Collection &collection) const;
    /// Keeps a collection that may not or cannot be written in memory.
    void hold(const CollectionPtr &collection) { m_held[collection->summary.id] = collection; }
    /// Tries again to write those that are held.
    void catchUp();
    /// Whether it is gone.
    bool remove(const QString &id);
    QString pathOf(const QString &id) const;

private:
    QString m_folder;
    QMap<QString, CollectionPtr> m_held;
};

} // namespace nonet

#pragma once

#include "storage/game_result.h"
#include "storage/stored_file.h"

#include <QObject>

#include <functional>

namespace nonet {

/// Finished games, one line of JSON each. Lines are only ever added, so a long history
/// costs nothing until it is read, and damage to one line spares the others.
class ResultLog : public QObject
{
    Q_OBJECT

public:
    /// The results, and what was wrong with their file.
    struct Reading {
        QList<GameResult> results;
        StoredFile file;
        int lost = 0;
        bool hasNewer = false;
        int additions = 0;
    };

    explicit ResultLog(const QString &folder, QObject *parent = nullptr);

    /// Results that may not or cannot be written are held in memory.
    void setWritable(bool writable) { m_writable = writable; }
    /// Whether they reached the disk.
    bool add(const QList<GameResult> &results);
    /// The same for lines that ResultLines wrote.
    bool addLines(const QByteArray &lines);
    /// Tries again to write what is held in memory, and says whether all is written.
    bool catchUp();
    /// Oldest first. A game that was finished more than once counts the first time.
    const QList<GameResult> &results();

    /// Whether results() will return at once.
    bool quickToRead() const;
    /// Reads the log as it stands, on any thread.
    std::function<Reading()> reader() const;
    /// The same for the objects as they are stored, those of a newer version among them.
    std::function<QList<QJsonObject>()> recordReader() const;
    /// Takes in what a reader gave, unless results have been added since, and signals a change.
    void adopt(Reading reading);

signals:
    void changed();
    void problem(const QString &notice);

private:
    void settle(Reading reading);
    void report(const Trouble &trouble, int lost);

    StoredFile m_file;
    bool m_writable = false;
    bool m_troubleReported = false;
    int m_additions = 0;
    QByteArray m_unwritten; ///< As lines of the log.
    std::optional<QList<GameResult>> m_cached;
};

} // namespace nonet

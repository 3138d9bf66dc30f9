#pragma once

#include "storage/course_progress.h"
#include "storage/result_log.h"

#include <QCoreApplication>
#include <QMap>

namespace nonet {

/// All of a player's data, as the one file that docs/storage.md describes. Errors are sentences.
class Backup
{
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    struct StoredGame {
        QString id;
        QByteArray save; ///< Sound, but perhaps a newer version's.
    };

    static constexpr int version = 1;
    static constexpr qint64 mostBytes = 128 << 20;
    static constexpr QLatin1StringView draftName{"draft.ini"};

    /// Accepts all of a file or none of it, except that a damaged replay costs only itself.
    static Result<Backup, QString> fromJson(const QByteArray &text);

    QByteArray toJson() const;
    /// As toJson(), unless that is too large to be imported again.
    Result<QByteArray, QString> toFile() const;

    static bool isCollection(const QString &name);
    /// Whether no version can have written it. Any other that GameResult cannot read is a newer version's.
    static bool isDamagedResult(const QJsonObject &record);

    QList<QJsonObject> results; ///< As they are stored, with whatever this version does not understand.
    QList<StoredGame> games;    ///< The most recently saved first.
    QVariantMap options;
    QMap<QString, QByteArray> files; ///< By path within the data folder.
    CourseProgress course{};
    QList<StoredGame> replays{}; ///< Of the last finished games, by the ids of their results.

private:
    std::optional<QString> parseResults(const QJsonArray &list);
    std::optional<QString> parseGames(const QJsonArray &list);
    std::optional<QString> parseFiles(const QJsonArray &list);
    void parseReplays(const QJsonArray &list);
};

} // namespace nonet

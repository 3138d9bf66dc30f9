#include "storage/backup.h"

#include "exchange/document_formats.h"
#include "storage/draft_name.h"
#include "storage/finished_games.h"
#include "storage/ids.h"
#include "storage/pause.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace nonet {
namespace {

QString backupChecksum(const QByteArray &content)
{
    constexpr int wholeHash = 32;
    return hashId(content, wholeHash);
}

std::optional<Backup::StoredGame> backedUpGame(const QJsonObject &json)
{
    mayPause();
    const QString id = json["id"].toString();
    const QByteArray text = json["save"].toString().toUtf8();
    const auto saved = readSave(text.size() > GameStore::mostSaveBytes ? std::string() : text.toStdString());
    if ((!saved && saved.error() != SaveError::NewerVersion) || !isGameId(id))
        return std::nullopt;
    return Backup::StoredGame{id, text};
}

QJsonArray backedUpGames(const QList<Backup::StoredGame> &games)
{
    QJsonArray list;
    for (const auto &[id, save] : games)
        list += QJsonObject{{"id", id}, {"save", QString::fromUtf8(save)}};
    return list;
}

} // namespace

bool Backup::isCollection(const QString &name)
{
    static const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(R"(collections/[0-9a-f]{8,64}\.[a-z0-9]{1,8})"));
    return pattern.match(name).hasMatch();
}

bool Backup::isDamagedResult(const QJsonObject &record)
{
    const QJsonValue finished = record["finished"];
    return record["id"].toString().isEmpty() || record["elapsedMs"].toDouble() < 0
           || record["mistakes"].toDouble() < 0
           || (finished.isString()
               && !QDateTime::fromString(finished.toString(), Qt::ISODateWithMs).isValid());
}

Result<Backup, QString> Backup::fromJson(const QByteArray &text)
{
    // Each value takes many times its text in memory. Millions of them are not a player's games.
    constexpr qsizetype mostValues = 4'000'000;
    if (text.count(',') + 3 * (text.count('[') + text.count('{')) > mostValues)
        return tr("This file is not a Nonet backup.");
    QJsonParseError error{};
    const QJsonObject json = QJsonDocument::fromJson(text, &error).object();
    // Keys are written in order, so a file that is cut short may end before its "format".
    const bool wasBackup = text.contains(backupFormat.latin1()) || text.left(32).contains("\"course\"")
                           || text.left(32).contains("\"files\"");
    if (error.error != QJsonParseError::NoError && wasBackup)
        return tr("This backup is damaged or cut short.");
    if (json["format"] != backupFormat)
        return tr("This file is not a Nonet backup.");
    if (json["version"].toDouble() > version)
        return tr("This backup needs a newer version of Nonet.");
    if (json["version"] != version || !json["results"].isArray() || !json["games"].isArray()
        || !json["files"].isArray() || !json["options"].isObject())
        return tr("This backup is damaged: a part of it is missing.");

    Backup backup;
    backup.options = json["options"].toObject().toVariantMap();
    if (const auto problem = backup.parseResults(json["results"].toArray()))
        return *problem;
    if (const auto problem = backup.parseGames(json["games"].toArray()))
        return *problem;
    if (const auto problem = backup.parseFiles(json["files"].toArray()))
        return *problem;
    // The first releases wrote none of these, and they pass over them.
    backup.parseReplays(json["replays"].toArray());
    if (json.contains("drafts") && !json["drafts"].isArray())
        return tr("This backup is damaged: a part of it is missing.");
    if (const auto problem = backup.parseFiles(json["drafts"].toArray()))
        return *problem;
    const auto course = json.contains("course") ? CourseProgress::fromJson(json["course"]) : CourseProgress();
    if (!course)
        return tr("This backup is damaged: the progress in the course cannot be read.");
    backup.course = *course;
    return backup;
}

std::optional<QString> Backup::parseResults(const QJsonArray &list)
{
    for (const auto &entry : list) {
        mayPause();
        if (isDamagedResult(entry.toObject()))
            return tr("This backup is damaged: finished game %1 cannot be read.").arg(results.size() + 1);
        results += entry.toObject();
    }
    return std::nullopt;
}

std::optional<QString> Backup::parseGames(const QJsonArray &list)
{
    for (const auto &entry : list) {
        const std::optional<StoredGame> game = backedUpGame(entry.toObject());
        if (!game)
            return tr("This backup is damaged: game in progress %1 cannot be read.").arg(games.size() + 1);
        games += *game;
    }
    return std::nullopt;
}

void Backup::parseReplays(const QJsonArray &list)
{
    for (qsizetype index = 0; index < list.size() && replays.size() < FinishedGames::mostKept; ++index) {
        if (const std::optional<StoredGame> game = backedUpGame(list[index].toObject()))
            replays += *game;
    }
}

std::optional<QString> Backup::parseFiles(const QJsonArray &list)
{
    for (const auto &entry : list) {
        const QJsonObject json = entry.toObject();
        const QString name = json["name"].toString();
        const QByteArray content = QByteArray::fromBase64(json["base64"].toString().toLatin1());
        if ((!isDraftName(name) && !isCollection(name)) || json["sha256"] != backupChecksum(content))
            return tr("This backup is damaged: collection or draft %1 cannot be read.").arg(files.size() + 1);
        files.insert(name, content);
    }
    return std::nullopt;
}

QByteArray Backup::toJson() const
{
    // One at a time and one to a line, since a browser cannot pause while Qt writes a whole document.
    QByteArrayList resultLines;
    for (const QJsonObject &record : results) {
        mayPause();
        resultLines += "\n        " + QJsonDocument(record).toJson(QJsonDocument::Compact);
    }
    QJsonArray fileList;
    QJsonArray draftList;
    for (auto file = files.begin(); file != files.end(); ++file) {
        (isDraftName(file.key()) && file.key() != draftName ? draftList : fileList) +=
            QJsonObject{{"name", file.key()},
                        {"sha256", backupChecksum(*file)},
                        {"base64", QString::fromLatin1(file->toBase64())}};
    }
    QByteArray text = QJsonDocument(QJsonObject{{"format", backupFormat},
                                                {"version", version},
                                                {"results", QJsonArray()},
                                                {"games", backedUpGames(games)},
                                                {"replays", backedUpGames(replays)},
                                                {"options", QJsonObject::fromVariantMap(options)},
                                                {"files", fileList},
                                                {"drafts", draftList},
                                                {"course", course.toJson()}})
                          .toJson();
    // Keys are written in order, and only the version follows this one.
    const QByteArrayView opening = R"("results": [)";
    return text.insert(text.lastIndexOf(opening) + opening.size(), resultLines.join(','));
}

Result<QByteArray, QString> Backup::toFile() const
{
    QByteArray text = toJson();
    if (text.size() > mostBytes) {
        return tr("Your data exceeds the limit of %1 MiB for a backup. Remove a large collection first.")
            .arg(mostBytes >> 20);
    }
    return text;
}

} // namespace nonet

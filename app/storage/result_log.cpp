#include "storage/result_log.h"

#include "text/key_text.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace nonet {

GameResult GameResult::of(const QString &id, const Game &game, const GameFacts &facts, const QDateTime &now)
{
    GameResult result{.id = id,
                      .puzzle = QString::fromStdString(game.givens().toLine()),
                      .origin = QString::fromStdString(facts.origin),
                      .level = facts.level,
                      .finishedAt = now.toOffsetFromUtc(now.offsetFromUtc()),
                      .elapsedMs = facts.elapsedMs,
                      .mistakes = facts.mistakes,
                      .sawSolution = facts.sawSolution};
    for (const std::string &hint : facts.hints)
        result.hints += QString::fromStdString(hint);
    return result;
}

std::optional<GameResult> GameResult::fromJson(const QJsonObject &json)
{
    GameResult result{.id = json["id"].toString(),
                      .puzzle = json["puzzle"].toString(),
                      .origin = json["origin"].toString(),
                      .level = levelFromKey(json["level"].toString().toStdString()),
                      .finishedAt = QDateTime::fromString(json["finished"].toString(), Qt::ISODateWithMs),
                      .elapsedMs = json["elapsedMs"].toInteger(-1),
                      .mistakes = json["mistakes"].toInt(-1),
                      .hints = json["hints"].toVariant().toStringList(),
                      .sawSolution = json["sawSolution"].toBool()};
    if (result.id.isEmpty() || !result.finishedAt.isValid() || result.elapsedMs < 0 || result.mistakes < 0)
        return std::nullopt;
    return result;
}

QJsonObject GameResult::toJson() const
{
    return {{"id", id},
            {"puzzle", puzzle},
            {"origin", origin},
            {"level", level ? keyText(*level) : QString()},
            {"finished", finishedAt.toString(Qt::ISODateWithMs)},
            {"elapsedMs", elapsedMs},
            {"mistakes", mistakes},
            {"hints", QJsonArray::fromStringList(hints)},
            {"sawSolution", sawSolution}};
}

ResultLog::ResultLog(const QString &folder, QObject *parent)
    : QObject(parent)
    , m_path(folder + "/results-1.jsonl")
{}

bool ResultLog::add(const QList<GameResult> &results)
{
    m_unwritten += results;
    if (m_writable && append(m_unwritten)) {
        m_unwritten.clear();
    } else if (m_writable) {
        emit problem(tr("The result cannot be saved, because the disk is full or %1 is read-only.")
                         .arg(QDir::toNativeSeparators(m_path)));
    }
    m_cached.reset();
    emit changed();
    return m_unwritten.isEmpty();
}

bool ResultLog::append(const QList<GameResult> &results)
{
    // Each line begins with its break, so one that was cut short cannot swallow the next.
    QByteArray lines;
    for (const GameResult &result : results)
        lines += '\n' + QJsonDocument(result.toJson()).toJson(QJsonDocument::Compact);
    QFile file(m_path);
    return QDir().mkpath(QFileInfo(m_path).path()) && file.open(QIODevice::Append)
           && file.write(lines) == lines.size() && file.flush();
}

QList<GameResult> ResultLog::readFile()
{
    QList<GameResult> results;
    int damaged = 0;
    QFile file(m_path);
    const QByteArray content = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    for (const QByteArray &line : content.split('\n')) {
        if (const auto result = GameResult::fromJson(QJsonDocument::fromJson(line).object()))
            results += *result;
        else if (!line.trimmed().isEmpty())
            ++damaged;
    }
    if (damaged > 0 && !std::exchange(m_damageReported, true)) {
        emit problem(tr("%n finished game(s) in %1 cannot be read. The others are safe.", nullptr, damaged)
                         .arg(QDir::toNativeSeparators(m_path)));
    }
    return results;
}

const QList<GameResult> &ResultLog::results()
{
    if (m_cached)
        return *m_cached;
    QList<GameResult> all = readFile() + m_unwritten;
    std::ranges::stable_sort(all, {},
                             [](const GameResult &result) { return result.finishedAt.toMSecsSinceEpoch(); });
    QSet<QString> counted;
    m_cached.emplace();
    for (const GameResult &result : std::as_const(all)) {
        if (!counted.contains(result.id))
            m_cached->append(result);
        counted.insert(result.id);
    }
    return *m_cached;
}

} // namespace nonet

#include "storage/result_lines.h"

#include "storage/ids.h"
#include "storage/pause.h"

#include <QJsonDocument>
#include <QSet>

namespace nonet {
namespace {

constexpr QByteArrayView checkOpening = "{\"check\":\"";
constexpr qsizetype checkLength = checkOpening.size() + 10;

/// The JSON object with one more key in front, which the first release ignores.
QByteArray withCheck(const QByteArray &object)
{
    return checkOpening.toByteArray() + shortCheck(object) + "\"," + object.mid(1);
}

bool passesCheck(const QByteArray &line)
{
    return line == withCheck('{' + line.mid(checkLength));
}

std::optional<GameResult> resultIn(const QByteArray &line)
{
    return GameResult::fromJson(QJsonDocument::fromJson(line).object());
}

QByteArrayList trimmedLinesOf(const QByteArray &text)
{
    QByteArrayList lines = text.split('\n');
    for (QByteArray &line : lines)
        line = line.trimmed();
    return lines;
}

struct SoundLine {
    QByteArray text;
    std::optional<GameResult> result;
    bool hadCheck = true;
};

QList<SoundLine> soundLinesOf(const QByteArray &log, int &damaged)
{
    QList<SoundLine> lines;
    for (const QByteArray &line : trimmedLinesOf(log)) {
        mayPause();
        const bool hasCheck = line.startsWith(checkOpening);
        std::optional<GameResult> result = resultIn(line);
        if (hasCheck ? passesCheck(line) : result && line.startsWith('{'))
            lines.append({hasCheck ? line : withCheck(line), std::move(result), hasCheck});
        else if (!line.isEmpty())
            ++damaged;
    }
    return lines;
}

/// Adds the lines that only `spare` has, and says how many.
int restoreLines(QList<SoundLine> &lines, const QByteArray &spare)
{
    QSet<QByteArray> known;
    for (const SoundLine &line : std::as_const(lines))
        known.insert(line.text);
    const QByteArrayList spareLines = trimmedLinesOf(spare);
    QList<SoundLine> missing;
    QSet<QString> ids;
    QSet<qint64> times;
    for (const QByteArray &line : spareLines) {
        if (known.contains(line) || !passesCheck(line))
            continue;
        missing.append({line, resultIn(line)});
        if (const auto &result = missing.last().result) {
            ids.insert(result->id);
            times.insert(result->finishedAt.toMSecsSinceEpoch());
        }
    }
    // A line without a check can be damaged and still read. It is then the twin of a missing one.
    const QSet<QByteArray> vouchedFor(spareLines.begin(), spareLines.end());
    lines.removeIf([&](const SoundLine &line) {
        return !line.hadCheck && !vouchedFor.contains(line.text)
               && (ids.contains(line.result->id)
                   || times.contains(line.result->finishedAt.toMSecsSinceEpoch()));
    });
    lines += missing;
    return static_cast<int>(missing.size());
}

} // namespace

ResultLines ResultLines::read(const QByteArray &log, const QByteArray &spare)
{
    ResultLines read;
    QList<SoundLine> lines = soundLinesOf(log, read.damaged);
    if (spare != log)
        read.restored = restoreLines(lines, spare);
    for (const SoundLine &line : std::as_const(lines)) {
        read.text += '\n' + line.text;
        if (line.result)
            read.results += *line.result;
        else
            ++read.newer;
    }
    return read;
}

QList<QJsonObject> ResultLines::recordsIn(const QByteArray &soundText)
{
    QList<QJsonObject> records;
    QSet<QByteArray> seen{QByteArray()};
    for (const QByteArray &line : soundText.split('\n')) {
        mayPause();
        if (seen.contains(line))
            continue;
        seen.insert(line);
        records.emplace_back(QJsonDocument::fromJson(line).object()).remove("check");
    }
    return records;
}

QByteArray ResultLines::write(const QList<GameResult> &results)
{
    QByteArray lines;
    for (const GameResult &result : results)
        lines += write(result.toJson());
    return lines;
}

QByteArray ResultLines::write(QJsonObject record)
{
    record.remove("check");
    // Each line begins with its break, so one that was cut short cannot swallow the next.
    return '\n' + withCheck(QJsonDocument(record).toJson(QJsonDocument::Compact));
}

} // namespace nonet

#include "storage/game_result.h"

#include "text/key_text.h"

#include <nonet/format/puzzle_line.h>

#include <QJsonArray>

namespace nonet {

GameResult GameResult::of(const QString &id, const Game &game, const GameFacts &facts, const QDateTime &now)
{
    GameResult result{.id = id,
                      .puzzle = QString::fromStdString(writePuzzleLine(game.givens())),
                      .origin = QString::fromStdString(facts.origin),
                      .level = facts.level,
                      .finishedAt = now.toOffsetFromUtc(now.offsetFromUtc()),
                      .elapsedMs = facts.elapsedMs,
                      .mistakes = facts.mistakes,
                      .sawSolution = facts.sawSolution,
                      .kind = kindOf(game.geometry())};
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
    const std::optional<Variant> variant = variantFromKey(json["variant"].toString("classic").toStdString());
    result.kind = {json["size"].toInt(result.kind.size), variant.value_or(Variant::Classic)};
    const bool knownKind = variant && result.kind.size >= Shape::smallestSize && result.kind.size <= maxSize;
    if (!knownKind || result.id.isEmpty() || !result.finishedAt.isValid() || result.elapsedMs < 0
        || result.mistakes < 0)
        return std::nullopt;
    return result;
}

QJsonObject GameResult::toJson() const
{
    QJsonObject json{{"id", id},
                     {"puzzle", puzzle},
                     {"origin", origin},
                     {"level", level ? keyText(*level) : QString()},
                     {"finished", finishedAt.toString(Qt::ISODateWithMs)},
                     {"elapsedMs", elapsedMs},
                     {"mistakes", mistakes},
                     {"hints", QJsonArray::fromStringList(hints)},
                     {"sawSolution", sawSolution}};
    if (kind != BoardKind()) {
        json["size"] = kind.size;
        json["variant"] = keyText(kind.variant);
    }
    return json;
}

} // namespace nonet

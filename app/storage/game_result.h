#pragma once

#include <nonet/board/variant.h>
#include <nonet/format/saved_game.h>

#include <QDateTime>
#include <QJsonObject>
#include <QStringList>

namespace nonet {

/// A game that was finished.
struct GameResult {
    static GameResult of(const QString &id, const Game &game, const GameFacts &facts, const QDateTime &now);
    static std::optional<GameResult> fromJson(const QJsonObject &json);
    QJsonObject toJson() const;

    QString id;
    QString puzzle; ///< As writePuzzleLine() writes it.
    QString origin;
    std::optional<Level> level;
    QDateTime finishedAt; ///< With the player's offset from UTC, so its date is the one they saw.
    qint64 elapsedMs = 0;
    int mistakes = 0;
    QStringList hints;
    bool sawSolution = false;
    BoardKind kind;

    bool operator==(const GameResult &) const = default;
};

} // namespace nonet

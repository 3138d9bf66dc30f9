#pragma once

#include "storage/game_result.h"

namespace nonet {

/// What the text of a results log and that of its spare copy hold between them.
struct ResultLines {
    static ResultLines read(const QByteArray &log, const QByteArray &spare);
    static QByteArray write(const QList<GameResult> &results);
    static QByteArray write(QJsonObject record);
    /// The object of each distinct line, without its check.
    static QList<QJsonObject> recordsIn(const QByteArray &soundText);

    QList<GameResult> results;
    QByteArray text;  ///< Every sound line, with its check.
    int damaged = 0;  ///< Lines of the log that are not sound.
    int restored = 0; ///< Lines that only the spare copy has.
    int newer = 0;    ///< Sound lines that this version does not understand.
};

} // namespace nonet

#pragma once

#include "storage/result_log.h"

#include <nonet/logic/technique.h>

namespace nonet {

/// Figures about finished games.
struct Statistics {
    struct Time {
        QDate day;
        qint64 elapsedMs = 0;
    };
    struct Need {
        Technique technique;
        int hints = 0;

        bool operator==(const Need &) const = default;
    };

    /// Of one level or, without one, of all games. `results` are oldest first.
    static Statistics of(const QList<GameResult> &results, std::optional<Level> level = {});

    int games = 0;
    int hints = 0;
    int mistakes = 0;
    int flawless = 0;  ///< Games without a hint, a mistake or a look at the solution.
    QList<Time> times; ///< Of the games that can set a record, oldest first.
    std::optional<qint64> bestMs;
    std::optional<qint64> medianMs;
    QList<Need> needs; ///< Most hints first.
};

} // namespace nonet

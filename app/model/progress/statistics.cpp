#include "model/progress/statistics.h"

#include "model/play/game_origin.h"

#include <QMap>
#include <QSet>

namespace nonet {
namespace {

void findRecords(Statistics &figures)
{
    QList<qint64> sorted;
    for (const Statistics::Time &time : std::as_const(figures.times))
        sorted += time.elapsedMs;
    if (sorted.isEmpty())
        return;
    std::ranges::sort(sorted);
    const qint64 lower = sorted[(sorted.size() - 1) / 2];
    figures.bestMs = sorted.first();
    figures.medianMs = lower + (sorted[sorted.size() / 2] - lower) / 2;
}

QList<Statistics::Need> rankNeeds(const QMap<QString, int> &hintsByKey)
{
    QList<Statistics::Need> needs;
    for (auto hints = hintsByKey.begin(); hints != hintsByKey.end(); ++hints) {
        if (const auto technique = techniqueFromKey(hints.key().toStdString()))
            needs.append({*technique, hints.value()});
    }
    std::ranges::sort(needs, {},
                      [](const Statistics::Need &need) { return std::pair(-need.hints, need.technique); });
    return needs;
}

} // namespace

Statistics Statistics::of(const QList<GameResult> &results, std::optional<Level> level)
{
    Statistics figures;
    QMap<QString, int> hintsByKey;
    QSet<QString> solvedPuzzles;
    for (const GameResult &result : results) {
        // A puzzle can come back under another id, as a copy from another device does.
        if ((level && result.level != level) || solvedPuzzles.contains(result.puzzle))
            continue;
        if (result.level)
            solvedPuzzles.insert(result.puzzle);
        ++figures.games;
        figures.hints += result.hints.size();
        figures.mistakes += std::min(result.mistakes, std::numeric_limits<int>::max() - figures.mistakes);
        for (const QString &hint : result.hints)
            ++hintsByKey[hint];
        if (result.sawSolution)
            continue;
        // A lesson's puzzle may be far shorter than any other of its level.
        if (!GameOrigin(result.origin).isLesson())
            figures.times.append({result.finishedAt.date(), result.elapsedMs});
        if (result.hints.isEmpty() && result.mistakes == 0)
            ++figures.flawless;
    }
    findRecords(figures);
    figures.needs = rankNeeds(hintsByKey);
    return figures;
}

} // namespace nonet

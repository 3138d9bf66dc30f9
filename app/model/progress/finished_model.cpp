#include "model/progress/finished_model.h"

#include "model/play/game_model.h"
#include "model/play/model_parts.h"
#include "text/board_text.h"

#include <nonet/format/puzzle_line.h>

namespace nonet {

FinishedModel::FinishedModel(QObject *parent)
    : PuzzleListModel(parent)
{
    startWhenGiven(this, &FinishedModel::start, m_library, m_opener, m_platform);
}

void FinishedModel::start()
{
    connect(&m_library->results(), &ResultLog::changed, this, &FinishedModel::readResults);
    connect(this, &FinishedModel::mostChanged, this, &FinishedModel::readResults);
    readResults();
}

void FinishedModel::readResults()
{
    if (!m_library->resultsAtHand())
        return;
    const QList<GameResult> all = m_library->results().results();
    const qsizetype count = m_most < 0 ? all.size() : std::min<qsizetype>(m_most, all.size());
    beginResetModel();
    forgetRows();
    m_results = QList<GameResult>(all.rbegin(), all.rbegin() + count);
    endResetModel();
}

PuzzleListModel::Row FinishedModel::describe(int row) const
{
    const GameResult &result = m_results[row];
    QStringList details{result.sawSolution ? tr("Solution seen")
                                           : BoardText::duration(result.elapsedMs / 1000)};
    if (const QDate day = GameOrigin(result.origin).day(); day.isValid() && day != result.finishedAt.date())
        details.prepend(GameModel::shortDate(day));
    if (!result.hints.isEmpty())
        details += tr("%n hint(s)", nullptr, static_cast<int>(result.hints.size()));
    details += whenText(result.finishedAt, m_platform->now().date());
    Row described{.heading = tr("This game cannot be read"), .detail = details.join(QStringLiteral(" · "))};
    if (const auto givens = readPuzzleLine(result.puzzle.toStdString())) {
        const bool kept = m_library->finished().contains(result.id);
        described.position = Position(*givens);
        described.heading = nameOf(*givens, result.level, result.origin);
        described.status = kept ? tr("See how it went") : tr("Play again");
        described.badge = kept ? "chart" : "restart";
    }
    return described;
}

void FinishedModel::open(int row)
{
    if (row < 0 || row >= rowCount())
        return;
    const GameResult result = m_results[row];
    if (m_library->finished().contains(result.id))
        emit reviewRequested(result.id);
    else if (const auto givens = readPuzzleLine(result.puzzle.toStdString()))
        m_opener->openPuzzle(Position(*givens), {.level = result.level});
}

} // namespace nonet

#include "model/library/collection_model.h"

#include "model/play/game_origin.h"
#include "storage/pause.h"
#include "text/board_text.h"

#include <QDir>

namespace nonet {
namespace {

QBitArray solvedAmong(const std::deque<PuzzleRecord> &puzzles, const QList<GameResult> &results)
{
    QSet<QString> finished;
    for (const GameResult &result : results)
        finished.insert(result.puzzle);
    QBitArray solved(std::ssize(puzzles));
    for (qsizetype row = 0; row < solved.size(); ++row) {
        mayPause();
        solved.setBit(row, finished.contains(QString::fromStdString(puzzles[row].puzzleLine())));
    }
    return solved;
}

} // namespace

void CollectionModel::load(const QString &id)
{
    m_id = id;
    m_job.start(
        [id, store = m_shelf->store(), readResults = m_library->results().reader(),
         mayWrite = m_preferences->mayWrite()](const CancelToken & /*cancel*/) {
            const auto [found, trouble] = store.load(id, mayWrite);
            return std::tuple(found, found ? solvedAmong(found->puzzles, readResults().results) : QBitArray(),
                              trouble);
        },
        [this](const auto &outcome) {
            const auto &[found, solved, trouble] = outcome;
            beginResetModel();
            forgetRows();
            m_collection = found;
            m_solved = solved;
            endResetModel();
            if (trouble || !found)
                report(trouble);
            emit stateChanged();
        });
    emit stateChanged();
}

void CollectionModel::report(const std::optional<Trouble> &trouble)
{
    if (!trouble) {
        m_problem = tr("This collection is no longer on this device.");
        return;
    }
    m_problem = trouble->notice(trouble->fault == StoredFault::NewerVersion
                                    ? tr("This collection needs a newer version of Nonet. It is kept as %1.")
                                    : tr("This collection is damaged. Import it again. It is kept as %1."));
    emit m_shelf->changed();
}

PuzzleListModel::Row CollectionModel::describe(int row) const
{
    const PuzzleRecord &puzzle = m_collection->puzzles[row];
    const QString number = tr("Puzzle %1").arg(row + 1);
    const Position position = puzzle.position();
    const QString clues = puzzle.isClassic() ? tr("%n given(s)", nullptr, position.givens.filledCount())
                                             : BoardText::board(position.givens.geometry());
    const bool titled = !puzzle.title().empty();
    Row described{.position = position,
                  .heading = titled ? QString::fromStdString(std::string(puzzle.title())) : number,
                  .detail = titled ? number + QStringLiteral(" · ") + clues : clues};
    if (m_solved[row]) {
        described.status = tr("Solved");
        described.badge = "check";
    } else if (const auto saved = m_library->store().load(GameStore::idFor(described.position))) {
        described.position = saved->game.position();
        described.status = tr("In progress");
        described.badge = "play";
    }
    return described;
}

void CollectionModel::play(int row)
{
    if (row < 0 || row >= rowCount())
        return;
    const PuzzleRecord &puzzle = m_collection->puzzles[row];
    const QString numbered = title().isEmpty() ? tr("Puzzle %1").arg(row + 1)
                                               : tr("%1, no. %2").arg(title(), QString::number(row + 1));
    m_opener->openPuzzle(puzzle.position(), {.title = puzzle.title().empty() ? numbered.toStdString()
                                                                             : std::string(puzzle.title()),
                                             .origin = GameOrigin::ofCollection(m_id, row).toStdString()});
}

int CollectionModel::nextUnsolved(int row) const
{
    for (int ahead = 1; ahead <= rowCount(); ++ahead) {
        const int next = (std::max(row, -1) + ahead) % rowCount();
        if (!m_solved[next])
            return next;
    }
    return -1;
}

bool CollectionModel::remove()
{
    const bool gone = m_shelf->store().remove(m_id);
    if (!gone)
        m_problem = tr("Could not delete %1.").arg(QDir::toNativeSeparators(m_shelf->store().pathOf(m_id)));
    emit m_shelf->changed();
    emit stateChanged();
    return gone;
}

} // namespace nonet

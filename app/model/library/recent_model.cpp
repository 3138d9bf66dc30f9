#include "model/library/recent_model.h"

#include "model/play/game_origin.h"
#include "model/play/model_parts.h"
#include "text/board_text.h"

namespace nonet {

RecentModel::RecentModel(QObject *parent)
    : PuzzleListModel(parent)
{
    startWhenGiven(this, &RecentModel::start, m_library, m_game, m_platform);
}

void RecentModel::start()
{
    // Queued, because a damaged save is found while a view is asking for its row.
    connect(
        &m_library->store(), &GameStore::problem, this,
        [this](const QString &notice) {
            m_problem = notice;
            emit changed();
        },
        Qt::QueuedConnection);
}

void RecentModel::load()
{
    beginResetModel();
    forgetRows();
    m_ids = m_library->store().ids();
    if (m_ids.removeOne(m_library->currentId()) && m_library->inProgress())
        m_ids.prepend(m_library->currentId());
    m_ids = m_ids.mid(0, m_most);
    endResetModel();
}

PuzzleListModel::Row RecentModel::describe(int row) const
{
    const bool onBoard = m_ids[row] == m_library->currentId();
    const std::optional<SavedGame> saved =
        onBoard ? SavedGame{m_game->game(), m_game->facts()} : m_library->store().load(m_ids[row]);
    if (!saved)
        return {.heading = tr("This game cannot be read")};

    const auto &[game, facts] = *saved;
    const int givens = game.givens().filledCount();
    const int toFill = std::max(1, game.geometry().cellCount() - givens);
    const int filled = game.digits().filledCount() - givens;
    const QString name = nameOf(game.givens(), facts.level, QString::fromStdString(facts.origin));
    QStringList details{tr("%1% filled").arg(100 * filled / toFill),
                        BoardText::duration(facts.elapsedMs / 1000)};
    if (!facts.title.empty())
        details.prepend(name);
    if (const QDate day = GameOrigin(facts.origin).day(); day.isValid() && day != m_platform->now().date())
        details.prepend(GameModel::shortDate(day));
    return {.position = game.position(),
            .heading = facts.title.empty() ? name : GameModel::titleOf(facts).simplified(),
            .detail = details.join(QStringLiteral(" · ")),
            .status = onBoard
                          ? tr("On the board")
                          : whenText(QDateTime::fromSecsSinceEpoch(facts.playedAt), m_platform->now().date()),
            .badge = onBoard ? "play" : "clock",
            .progress = static_cast<qreal>(filled) / toFill};
}

void RecentModel::resume(int row)
{
    if (row < 0 || row >= rowCount())
        return;
    if (m_library->resume(m_ids[row]))
        m_game->setPaused(false);
    else
        drop(row);
}

void RecentModel::discard(int row)
{
    if (row < 0 || row >= rowCount())
        return;
    const QString id = m_ids[row];
    drop(row);
    m_library->discard(id);
}

void RecentModel::drop(int row)
{
    beginRemoveRows({}, row, row);
    m_ids.removeAt(row);
    forgetRows();
    endRemoveRows();
}

} // namespace nonet

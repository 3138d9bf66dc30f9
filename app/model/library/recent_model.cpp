#include "model/library/recent_model.h"

#include "text/board_text.h"

#include <QLocale>

namespace nonet {

void RecentModel::load()
{
    // Queued, because a damaged save is found while a view is asking for its row.
    connect(
        &m_library->store(), &GameStore::problem, this,
        [this](const QString &notice) {
            m_problem = notice;
            emit changed();
        },
        Qt::QueuedConnection);

    beginResetModel();
    forgetRows();
    m_ids = m_library->store().ids();
    const bool untouchedDeal = GameLibrary::isUntouchedDeal(m_game->game(), m_game->facts());
    if (m_ids.removeOne(m_library->currentId()) && !untouchedDeal && !m_game->won())
        m_ids.prepend(m_library->currentId());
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
    const int clues = game.givens().filledCount();
    const int toFill = std::max(1, game.geometry().cellCount() - clues);
    const int filled = game.digits().filledCount() - clues;
    const QString kind = facts.level ? BoardText::level(*facts.level) : tr("%n given(s)", nullptr, clues);
    QStringList details{tr("%1% filled").arg(100 * filled / toFill),
                        BoardText::duration(facts.elapsedMs / 1000)};
    if (!game.geometry().isClassic())
        details.prepend(BoardText::board(game.geometry()));
    if (!facts.title.empty())
        details.prepend(kind);
    return {.position = game.position(),
            .heading = facts.title.empty() ? kind : QString::fromStdString(facts.title).simplified(),
            .detail = details.join(QStringLiteral(" · ")),
            .status = onBoard ? tr("On the board") : whenPlayed(facts.playedAt),
            .badge = onBoard ? "play" : "clock",
            .progress = static_cast<qreal>(filled) / toFill};
}

QString RecentModel::whenPlayed(qint64 secondsSinceEpoch) const
{
    const QDateTime when = QDateTime::fromSecsSinceEpoch(secondsSinceEpoch);
    const QString time = when.toString(QStringLiteral("H:mm"));
    switch (when.date().daysTo(m_platform->now().date())) {
    case 0: return tr("Today, %1").arg(time);
    case 1: return tr("Yesterday, %1").arg(time);
    //: A date: d is the day, MMM the month's short name and yyyy the year.
    default: return QLocale().toString(when.date(), tr("d MMM yyyy"));
    }
}

void RecentModel::resume(int row)
{
    if (row >= 0 && row < rowCount() && !m_library->resume(m_ids[row]))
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

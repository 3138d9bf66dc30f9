#include "model/debrief/win_model.h"

#include "exchange/site.h"
#include "model/play/model_parts.h"
#include "model/progress/daily_record.h"
#include "model/progress/statistics.h"
#include "model/share/link_site.h"
#include "text/board_text.h"
#include "text/language_watcher.h"

#include <QClipboard>

#include <algorithm>

namespace nonet {
namespace {

/// The chart of the game's pauses, in block characters.
QString sparkline(const DebriefModel &debrief)
{
    constexpr int length = 12;
    constexpr char16_t lowestBlock = u'\u2581';
    constexpr int higherBlocks = 7;
    const QList<int> slowest = debrief.slowestMoves(length);
    std::int64_t longest = 1;
    for (const int move : slowest)
        longest = std::max(longest, debrief.moves()[move].pauseMs);
    QString line;
    for (const int move : slowest)
        line += QChar(char16_t(lowestBlock + debrief.moves()[move].pauseMs * higherBlocks / longest));
    return line;
}

} // namespace

WinModel::WinModel(QObject *parent)
    : QObject(parent)
{
    startWhenGiven(this, &WinModel::start, m_game, m_library, m_dealer, m_platform, m_preferences);
}

void WinModel::start()
{
    connect(&m_library->results(), &ResultLog::changed, this, &WinModel::refresh);
    connect(m_game, &GameModel::factsChanged, this, &WinModel::refresh);
    connect(m_preferences, &Preferences::changed, this, &WinModel::refresh);
    onLanguageChange(this, [this] { refresh(); });
    refresh();
}

void WinModel::refresh()
{
    if (!m_game->won())
        return;
    m_facts = m_game->facts();
    m_earned = !m_facts.sawSolution && !m_game->game().givens().isFull();
    m_checked = m_game->checkable();
    m_timed = m_earned && m_preferences->showClock();
    const QList<GameResult> results =
        m_library->resultsAtHand() ? m_library->results().results() : QList<GameResult>();
    m_figures.clear();
    // A lesson's puzzle is not ranked, so the best time beside it would mislead.
    if (m_timed && m_facts.level && !GameOrigin(m_facts.origin).isLesson())
        addRecord(results);
    if (const int days = daily() && m_earned ? DailyRecord(results).streaks(m_platform->now()).current : 0)
        addFigure("streak", tr("%n day(s)", nullptr, days), days > 1 ? tr("in a row") : tr("starts a streak"),
                  true);
    if (m_timed && m_game->typicalMinutes() > 0)
        addFigure("typical", tr("%1 min").arg(m_game->typicalMinutes()), tr("is typical"));
    emit changed();
}

void WinModel::addFigure(const char *key, const QString &value, const QString &label, bool good)
{
    m_figures += QVariantMap{{"key", key}, {"value", value}, {"label", label}, {"good", good}};
}

/// It goes by the statistics of the board and level, so a puzzle that was solved before sets no record.
void WinModel::addRecord(const QList<GameResult> &results)
{
    const BoardKind kind = kindOf(m_game->game().geometry());
    QList<GameResult> alike = results;
    alike.removeIf([kind](const GameResult &result) { return result.kind != kind; });
    const std::optional<qint64> best = Statistics::of(alike, m_facts.level).bestMs;
    if (!best)
        return;
    alike.removeIf([this](const GameResult &result) {
        return result.id == m_library->currentId() && result.elapsedMs == m_facts.elapsedMs;
    });
    const std::optional<qint64> before = Statistics::of(alike, m_facts.level).bestMs;
    // In whole seconds, as both times are shown.
    const qint64 gain = before.value_or(0) / 1000 - *best / 1000;
    if (!before)
        addFigure("best", tr("First win"), tr("at this level"), true);
    else if (gain > 0)
        addFigure("best", tr("New best"), tr("by %1").arg(BoardText::duration(gain)), true);
    else
        addFigure("best", BoardText::duration(*best / 1000), tr("is your best"));
}

QString WinModel::title() const
{
    if (!m_checked)
        return m_timed ? tr("Finished in %1").arg(BoardText::duration(m_facts.elapsedMs / 1000))
                       : tr("Finished");
    if (m_timed)
        return tr("Solved in %1").arg(BoardText::duration(m_facts.elapsedMs / 1000));
    return m_earned ? tr("Solved!") : tr("Finished");
}

QString WinModel::text() const
{
    if (m_facts.sawSolution)
        return tr("You saw the solution, so this game sets no record.");
    if (!m_checked)
        return tr("Nonet could not check your answer.");
    return tr("Hints: %1 · Mistakes: %2").arg(m_facts.hints.size()).arg(m_facts.mistakes);
}

void WinModel::dealAnother()
{
    m_dealer->dealLike(kindOf(m_game->game().geometry()), m_facts.level,
                       m_facts.origin == GameLibrary::dealt);
}

bool WinModel::share(DebriefModel *debrief)
{
    const QString what =
        daily() ? tr("Nonet daily %1").arg(origin().day().toString(Qt::ISODate)) : tr("Nonet Sudoku");
    QStringList heading{what, m_game->kindName(), m_game->levelName()};
    heading.removeAll(QString());
    QStringList lines{heading.join(QStringLiteral(" · ")), title()};
    if (m_earned)
        lines << text() << (m_timed ? sparkline(*debrief) : QString());
    // A variant's link would be longer than the message.
    const QString site = linkSite(*m_platform, *m_preferences);
    const Grid &givens = m_game->game().givens();
    lines << (!site.isEmpty() && givens.geometry().isClassic() ? linkOn(site, Position(givens)) : site);
    lines.removeAll(QString());
    if (m_platform->canShare())
        m_platform->shareText(lines.join('\n'));
    else
        QGuiApplication::clipboard()->setText(lines.join('\n'));
    return !m_platform->canShare();
}

} // namespace nonet

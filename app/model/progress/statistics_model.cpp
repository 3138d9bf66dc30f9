#include "model/progress/statistics_model.h"

#include "model/play/model_parts.h"
#include "text/board_text.h"
#include "text/key_text.h"
#include "text/language_watcher.h"
#include "text/technique_text.h"

namespace nonet {
namespace {

constexpr qsizetype mostChartBars = 30;
constexpr qsizetype mostNeedsShown = 5;

QString timeOrDash(std::optional<qint64> elapsedMs)
{
    return elapsedMs ? BoardText::duration(*elapsedMs / 1000) : QStringLiteral("–");
}

QVariantMap figure(const char *name, const QString &label, const QString &value)
{
    return {{"key", name}, {"label", label}, {"value", value}};
}

QString keyOfKind(BoardKind kind)
{
    return keyText(kind.variant) + '-' + QString::number(kind.size);
}

/// A round number of seconds whose double is no less than `longestMs`.
qint64 chartStep(qint64 longestMs)
{
    const qint64 half = longestMs / 2000 + 1;
    const qint64 unit = half <= 120 ? 30 : half <= 600 ? 60 : 300;
    return (half + unit - 1) / unit * unit;
}

} // namespace

StatisticsModel::StatisticsModel(QObject *parent)
    : QObject(parent)
{
    startWhenGiven(this, &StatisticsModel::start, m_library, m_game, m_platform);
    connect(this, &StatisticsModel::resultsChanged, this, &StatisticsModel::changed);
    onLanguageChange(this, [this] { emit resultsChanged(); });
}

void StatisticsModel::start()
{
    m_kind = kindOf(m_game->game().geometry());
    connect(&m_library->results(), &ResultLog::changed, this, &StatisticsModel::readResults);
    connect(m_platform, &Platform::activeChanged, this, &StatisticsModel::resultsChanged);
    readResults();
}

void StatisticsModel::readResults()
{
    m_reading = !m_library->resultsAtHand();
    if (m_reading) {
        emit resultsChanged();
        return;
    }
    QList<GameResult> results = m_library->results().results();
    m_dailies = DailyRecord(results);
    m_kinds.clear();
    for (const GameResult &result : std::as_const(results))
        m_kinds.insert(result.kind);
    if (!results.isEmpty() && !m_kinds.contains(m_kind))
        m_kind = results.constLast().kind;
    results.removeIf([this](const GameResult &result) { return result.kind != m_kind; });
    m_all = Statistics::of(results);
    for (const Level level : allLevels)
        m_byLevel[static_cast<std::size_t>(level)] = Statistics::of(results, level);
    emit resultsChanged();
}

QString StatisticsModel::board() const
{
    return keyOfKind(m_kind);
}

void StatisticsModel::setBoard(const QString &board)
{
    if (const auto kind = std::ranges::find(m_kinds, board, keyOfKind); kind != m_kinds.end()) {
        m_kind = *kind;
        readResults();
    }
}

QStringList StatisticsModel::boardKeys() const
{
    QStringList keys;
    std::ranges::transform(m_kinds, std::back_inserter(keys), keyOfKind);
    return keys;
}

QStringList StatisticsModel::boardNames() const
{
    QStringList names;
    std::ranges::transform(m_kinds, std::back_inserter(names), BoardText::kind);
    return names;
}

const Statistics &StatisticsModel::shown() const
{
    const std::optional<Level> level = levelFromKey(m_level.toStdString());
    return level ? m_byLevel[static_cast<std::size_t>(*level)] : m_all;
}

QVariantList StatisticsModel::overall() const
{
    const auto streaks =
        m_platform != nullptr ? m_dailies.streaks(m_platform->now()) : DailyRecord::Streaks();
    return {figure("streak", tr("Current streak"), tr("%n day(s)", nullptr, streaks.current)),
            figure("bestStreak", tr("Best streak"), tr("%n day(s)", nullptr, streaks.best)),
            figure("days", tr("Days solved", nullptr, m_dailies.solvedDays()),
                   QLocale().toString(m_dailies.solvedDays()))};
}

QVariantList StatisticsModel::figures() const
{
    const QLocale locale;
    return {
        figure("games", tr("Games finished", nullptr, shown().games), locale.toString(shown().games)),
        figure("best", tr("Best time"), timeOrDash(shown().bestMs)),
        figure("median", tr("Median time"), timeOrDash(shown().medianMs)),
        figure("hints", tr("Hints taken", nullptr, shown().hints), locale.toString(shown().hints)),
        figure("mistakes", tr("Mistakes made", nullptr, shown().mistakes), locale.toString(shown().mistakes)),
        figure("flawless", tr("Perfect games", nullptr, shown().flawless),
               locale.toString(shown().flawless))};
}

QVariantList StatisticsModel::levels() const
{
    QVariantList rows;
    for (const Level level : allLevels) {
        const Statistics &played = m_byLevel[static_cast<std::size_t>(level)];
        if (played.games == 0)
            continue;
        rows += QVariantMap{{"key", keyText(level)},
                            {"name", BoardText::level(level)},
                            {"detail", tr("%n game(s) · best %1 · median %2", nullptr, played.games)
                                           .arg(timeOrDash(played.bestMs), timeOrDash(played.medianMs))}};
    }
    return rows;
}

QVariantList StatisticsModel::needs() const
{
    QVariantList rows;
    for (const Statistics::Need &need : shown().needs.mid(0, mostNeedsShown)) {
        rows += QVariantMap{{"key", keyText(need.technique)},
                            {"name", TechniqueText::name(need.technique)},
                            {"detail", tr("%n hint(s)", nullptr, need.hints)}};
    }
    return rows;
}

QVariantMap StatisticsModel::chart() const
{
    const QList<Statistics::Time> latest = shown().times.last(std::min(shown().times.size(), mostChartBars));
    if (latest.isEmpty())
        return {};
    const auto [quickest, slowest] = std::ranges::minmax(latest, {}, &Statistics::Time::elapsedMs);
    const qint64 step = chartStep(std::max(slowest.elapsedMs, *shown().medianMs));
    const auto heightOf = [step](qint64 elapsedMs) { return qreal(elapsedMs) / 2000 / qreal(step); };

    QVariantList bars;
    for (const Statistics::Time &time : latest) {
        const QString day = QLocale().toString(time.day, QLocale::ShortFormat);
        bars += QVariantMap{{"height", heightOf(time.elapsedMs)},
                            {"best", time.elapsedMs == shown().bestMs},
                            {"text", tr("%1 on %2").arg(timeOrDash(time.elapsedMs), day)}};
    }
    const QString last = timeOrDash(latest.last().elapsedMs);
    const QString summary = latest.size() == 1
                                ? tr("Your last game took %1.").arg(last)
                                : tr("Your last %1 games took from %2 to %3. The latest took %4.")
                                      .arg(QString::number(latest.size()), timeOrDash(quickest.elapsedMs),
                                           timeOrDash(slowest.elapsedMs), last);
    return {{"bars", bars},
            {"median", heightOf(*shown().medianMs)},
            {"ticks",
             QStringList{BoardText::duration(0), BoardText::duration(step), BoardText::duration(2 * step)}},
            {"summary", summary}};
}

} // namespace nonet

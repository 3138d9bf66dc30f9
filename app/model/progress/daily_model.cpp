#include "model/progress/daily_model.h"

#include "model/play/model_parts.h"
#include "storage/ids.h"
#include "text/board_text.h"
#include "text/language_watcher.h"

#include <nonet/generate/daily.h>
#include <nonet/generate/daily_variant.h>
#include <nonet/logic/typical_time.h>

namespace nonet {
namespace {

constexpr int daysPerWeek = 7;
constexpr int suggestedLevels = 2;
constexpr QStringView dailyVariantKey = u"variant";

/// Not the puzzle's own id: a game that came by a friend's link would take the daily one's place.
QString dailyGameId(QDate day, DailyPick pick)
{
    const QByteArray origin = DailyRecord::originOf(day, pick).toLatin1();
    return hashId(pick ? QByteArray(origin).append(' ').append(key(*pick)) : origin);
}

DailyVariant variantOfDay(QDate day)
{
    return dailyVariant(day.year(), day.month(), day.day());
}

/// By day. Today is made anew at every visit, and a date's puzzles never change. Only the UI thread asks.
QMap<QDate, QMap<Level, int>> &knownDailyMinutes()
{
    static QMap<QDate, QMap<Level, int>> minutes;
    return minutes;
}

QString withCapital(const QString &text)
{
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace

DailyModel::DailyModel(QObject *parent)
    : QObject(parent)
{
    startWhenGiven(this, &DailyModel::start, m_library, m_dealer, m_platform, m_preferences);
    chooseToday();
    onLanguageChange(this, [this] { announce(); });
    connect(this, &DailyModel::timedChanged, this, &DailyModel::timePuzzles);
    // Midnight cannot be scheduled: the device may sleep, or change its zone.
    connect(&m_clockCheck, &QTimer::timeout, this, &DailyModel::readClock);
}

void DailyModel::announce()
{
    m_days.clear();
    m_week.clear();
    m_puzzles.clear();
    emit changed();
}

void DailyModel::start()
{
    connect(&m_library->results(), &ResultLog::changed, this, &DailyModel::readResults);
    connect(m_platform, &Platform::activeChanged, this, &DailyModel::readClock);
    connect(m_preferences, &Preferences::changed, this, &DailyModel::announce); // The usual level may be new.
    m_clockCheck.start(std::chrono::seconds(10));
    readClock();
    suggestLevel();
    readResults();
}

void DailyModel::suggestLevel()
{
    const auto usual = levelFromKey(m_preferences->level().toStdString());
    m_level = m_record.lastLevel().value_or(usual.value_or(m_level));
    for (const Level level : allLevels) {
        if (isStarted(today(), level))
            m_level = level;
    }
}

void DailyModel::readClock()
{
    const QDateTime before = std::exchange(m_now, m_platform->now());
    if (before.date() != today())
        choose(m_day == before.date() ? today() : std::min(m_day, today()));
    else if (before.offsetFromUtc() != m_now.offsetFromUtc())
        announce();
}

void DailyModel::readResults()
{
    if (m_library->resultsAtHand()) {
        m_record = DailyRecord(m_library->results().results());
        if (!std::exchange(m_levelSettled, true))
            suggestLevel();
    }
    announce();
}

QString DailyModel::level() const
{
    return m_variantChosen ? dailyVariantKey.toString() : keyText(m_level);
}

void DailyModel::setLevel(const QString &name)
{
    m_level = levelFromKey(name.toStdString()).value_or(m_level);
    m_variantChosen = name == dailyVariantKey;
    m_levelSettled = true;
    announce();
}

void DailyModel::choose(QDate day)
{
    m_day = day;
    m_month = day.addDays(1 - day.day());
    timePuzzles();
    announce();
}

void DailyModel::timePuzzles()
{
    m_timing.cancel();
    m_minutes = m_timed ? knownDailyMinutes().value(m_day) : QMap<Level, int>();
    if (!m_timed || m_platform == nullptr || !m_minutes.isEmpty())
        return;
    m_timing.start(
        [day = m_day](const CancelToken &cancel) {
            QMap<Level, int> minutes;
            for (const Level level : allLevels) {
                const auto typical =
                    cancel.cancelled()
                        ? std::nullopt
                        : typicalMinutes(dailyPuzzle(day.year(), day.month(), day.day(), level));
                minutes[level] = typical ? wholeMinutes(*typical) : typicalMinutes(level);
            }
            return minutes;
        },
        [this](const QMap<Level, int> &minutes) {
            m_minutes = minutes;
            knownDailyMinutes().insert(m_day, minutes);
            announce();
        });
}

void DailyModel::chooseDay(int dayOfMonth)
{
    const QDate day(m_month.year(), m_month.month(), dayOfMonth);
    if (day.isValid() && day <= today())
        choose(day);
}

void DailyModel::turnMonth(int months)
{
    if (m_month.addMonths(months) > today())
        return;
    m_month = m_month.addMonths(months);
    announce();
}

QString DailyModel::monthName() const
{
    //: A date format. LLLL is the month's name on its own, M its number and yyyy the year.
    QString name = QLocale().toString(m_month, tr("LLLL yyyy"));
    return withCapital(name.replace("LLLL", QLocale().standaloneMonthName(m_month.month())));
}

QStringList DailyModel::weekdayNames()
{
    const QLocale locale;
    QStringList names;
    for (int column = 0; column < daysPerWeek; ++column)
        names += locale.standaloneDayName((locale.firstDayOfWeek() - 1 + column) % daysPerWeek + 1,
                                          QLocale::ShortFormat);
    return names;
}

bool DailyModel::isStarted(QDate day, DailyPick pick) const
{
    return m_library != nullptr && m_library->store().contains(dailyGameId(day, pick));
}

QVariantMap DailyModel::describe(QDate day) const
{
    const bool solved = m_record.isSolved(day);
    const bool started = isStarted(day, std::nullopt) || std::ranges::any_of(allLevels, [&](Level level) {
                             return isStarted(day, level);
                         });
    const QString unsolvedState = started ? tr("In progress.") : QString();
    return {{"number", day.day()},
            {"name", QLocale().toString(day, QLocale::LongFormat)},
            {"state", solved ? tr("Solved.") : unsolvedState},
            {"solved", solved},
            {"started", started},
            {"today", day == today()},
            {"future", day > today()},
            {"chosen", day == m_day}};
}

QVariantList DailyModel::days() const
{
    if (!m_days.isEmpty())
        return m_days;
    const int blanks = (m_month.dayOfWeek() - QLocale().firstDayOfWeek() + daysPerWeek) % daysPerWeek;
    m_days.fill(QVariantMap(), 6 * daysPerWeek);
    for (int index = 0; index < m_month.daysInMonth(); ++index)
        m_days[blanks + index] = describe(m_month.addDays(index));
    return m_days;
}

QString DailyModel::dayName() const
{
    return withCapital(QLocale().toString(m_day, QLocale::LongFormat));
}

QString DailyModel::todayName() const
{
    //: A date format: dddd is the weekday, d the day and MMMM the month's name.
    return withCapital(QLocale().toString(today(), tr("dddd d MMMM")));
}

QVariantList DailyModel::week() const
{
    if (!m_week.isEmpty())
        return m_week;
    for (QDate day = today().addDays(1 - daysPerWeek); day <= today(); day = day.addDays(1)) {
        QVariantMap described = describe(day);
        described["initial"] =
            withCapital(QLocale().standaloneDayName(day.dayOfWeek(), QLocale::NarrowFormat));
        m_week += described;
    }
    return m_week;
}

bool DailyModel::isSuggested(Level level) const
{
    // The usual level comes first, so that the two hold still as they are solved.
    const int chosen = static_cast<int>(m_level);
    const int usual =
        static_cast<int>(levelFromKey(m_preferences->level().toStdString()).value_or(Level::Easy));
    const int around = std::clamp(usual, 0, static_cast<int>(allLevels.size()) - suggestedLevels);
    const int place = static_cast<int>(level) - std::clamp(around, chosen - suggestedLevels + 1, chosen);
    return place >= 0 && place < suggestedLevels;
}

QVariantMap DailyModel::describePuzzle(DailyPick pick) const
{
    const std::optional<GameResult> result = m_record.result(m_day, pick);
    const bool started = isStarted(m_day, pick);
    const bool kept = result && !started && m_library->finished().contains(result->id);
    const Variant variant = pick ? Variant::Classic : variantOfDay(m_day).variant;

    QString detail;
    if (result && result->sawSolution)
        detail = tr("solution seen");
    else if (result)
        detail = tr("solved in %1").arg(BoardText::duration(result->elapsedMs / 1000));
    else if (started)
        detail = tr("in progress");
    else if (!pick)
        detail = tr("today’s variant");
    else if (m_minutes.contains(*pick))
        detail = tr("about %1 min").arg(m_minutes[*pick]);

    return {{"key", pick ? keyText(*pick) : dailyVariantKey.toString()},
            {"kind", pick ? QString() : keyText(variant)},
            {"name", pick ? BoardText::level(*pick) : BoardText::variant(variant)},
            {"detail", detail},
            {"solved", result && !result->sawSolution},
            {"started", started},
            {"reviewId", kept ? result->id : QString()},
            {"suggested", !pick || (m_preferences != nullptr && isSuggested(*pick))}};
}

QVariantList DailyModel::puzzles() const
{
    if (m_puzzles.isEmpty()) {
        for (const Level level : allLevels)
            m_puzzles += describePuzzle(level);
        m_puzzles += describePuzzle(std::nullopt);
    }
    return m_puzzles;
}

QString DailyModel::status() const
{
    const std::optional<GameResult> result = m_record.result(m_day, pick());
    if (result && result->sawSolution)
        return tr("Finished after seeing the solution. For your streak, solve another level.");
    if (result)
        return tr("Solved in %1.").arg(BoardText::duration(result->elapsedMs / 1000));
    if (isStarted(m_day, pick()))
        return tr("In progress.");
    if (m_variantChosen)
        return tr("Everyone gets the same variant. Its level is %1.")
            .arg(BoardText::level(variantOfDay(m_day).level));
    if (m_record.isSolved(m_day))
        return tr("You have solved another of this day’s puzzles.");
    return m_minutes.contains(m_level)
               ? tr("Everyone gets the same puzzle. It takes about %1 min.").arg(m_minutes[m_level])
               : tr("Everyone gets the same puzzle.");
}

QString DailyModel::playText() const
{
    if (isStarted(m_day, pick()))
        return tr("Continue");
    return m_record.result(m_day, pick()) ? tr("Play again") : tr("Play");
}

void DailyModel::play()
{
    const QString id = dailyGameId(m_day, pick());
    m_dealer->cancel();
    if (m_library->resume(id))
        return;
    const Position start(m_variantChosen ? dailyVariantPuzzle(m_day.year(), m_day.month(), m_day.day())
                                         : dailyPuzzle(m_day.year(), m_day.month(), m_day.day(), m_level));
    m_library->store().save(id, Game(start),
                            {.origin = DailyRecord::originOf(m_day, pick()).toStdString(),
                             .level = m_variantChosen ? variantOfDay(m_day).level : m_level});
    m_library->resume(id);
}

bool DailyModel::playNext()
{
    const Level last = m_record.lastLevel().value_or(allLevels.front());
    const auto next = std::ranges::find_if(allLevels, [&](Level level) {
        return level >= last && isSuggested(level) && !m_record.result(today(), level);
    });
    if (next == allLevels.end())
        return false;
    m_level = *next;
    m_variantChosen = false;
    chooseToday();
    play();
    return true;
}

} // namespace nonet

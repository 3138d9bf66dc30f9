#include "model/progress/daily_record.h"

#include "model/play/game_origin.h"

namespace nonet {
namespace {

struct LocalDay {
    QDate date;
    int offsetFromUtc = 0;
};

/// A journey can swallow a date. It shows as a clock that went forward by more than daylight saving does.
bool keepsStreak(const LocalDay &earlier, const LocalDay &later)
{
    constexpr int daylightSavingSeconds = 3600;
    const bool travelled = later.offsetFromUtc - earlier.offsetFromUtc > daylightSavingSeconds;
    return earlier.date.daysTo(later.date) <= (travelled ? 2 : 1);
}

} // namespace

DailyRecord::DailyRecord(const QList<GameResult> &results)
{
    for (const GameResult &result : results) {
        const GameOrigin origin(result.origin);
        const DailyPick pick = origin.isDailyVariant() ? std::nullopt : result.level;
        const QDate day = origin.day();
        if (!result.level || !day.isValid() || m_results.contains({day, pick}))
            continue;
        m_results.insert({day, pick}, result);
        if (pick)
            m_lastLevel = pick;
        if (!result.sawSolution && !isSolved(day))
            m_solvedAtOffset.insert(day, result.finishedAt.offsetFromUtc());
    }
}

QString DailyRecord::originOf(QDate day, DailyPick pick)
{
    return GameOrigin::ofDaily(day, !pick);
}

std::optional<GameResult> DailyRecord::result(QDate day, DailyPick pick) const
{
    const auto found = m_results.find({day, pick});
    return found == m_results.end() ? std::nullopt : std::optional(*found);
}

DailyRecord::Streaks DailyRecord::streaks(const QDateTime &now) const
{
    // Time zones span 26 hours, so a traveller may have solved two days that are yet to come here.
    const QDate latestAnywhere = now.date().addDays(2);
    const LocalDay today{now.date(), now.offsetFromUtc()};
    Streaks streaks;
    LocalDay previous;
    int run = 0;
    for (auto solved = m_solvedAtOffset.begin(); solved != m_solvedAtOffset.end(); ++solved) {
        const LocalDay day{solved.key(), solved.value()};
        run = run > 0 && keepsStreak(previous, day) ? run + 1 : 1;
        streaks.best = std::max(streaks.best, run);
        if (day.date <= latestAnywhere && keepsStreak(day, today))
            streaks.current = std::max(streaks.current, run);
        previous = day;
    }
    return streaks;
}

} // namespace nonet

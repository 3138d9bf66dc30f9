#pragma once

#include "model/play/deal_model.h"
#include "model/progress/daily_record.h"
#include "text/key_text.h"

namespace nonet {

/// The calendar of daily puzzles: the month on show, the chosen day and puzzle, and the past week.
class DailyModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::GameLibrary *library MEMBER m_library NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::DealModel *dealer MEMBER m_dealer NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Platform *platform MEMBER m_platform NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Preferences *preferences MEMBER m_preferences NOTIFY partGiven REQUIRED)
    /// Whether to work out what the chosen day's puzzles typically take.
    Q_PROPERTY(bool timed MEMBER m_timed NOTIFY timedChanged)
    Q_PROPERTY(QString level READ level WRITE setLevel NOTIFY changed)
    Q_PROPERTY(QString monthName READ monthName NOTIFY changed)
    Q_PROPERTY(QStringList weekdayNames READ weekdayNames NOTIFY changed)
    Q_PROPERTY(QVariantList days READ days NOTIFY changed)
    Q_PROPERTY(bool hasNextMonth READ hasNextMonth NOTIFY changed)
    Q_PROPERTY(bool showsToday READ showsToday NOTIFY changed)
    Q_PROPERTY(QString dayName READ dayName NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QString playText READ playText NOTIFY changed)
    Q_PROPERTY(int currentStreak READ currentStreak NOTIFY changed)
    Q_PROPERTY(int bestStreak READ bestStreak NOTIFY changed)
    Q_PROPERTY(QString todayName READ todayName NOTIFY changed)
    Q_PROPERTY(QVariantList week READ week NOTIFY changed)
    Q_PROPERTY(QVariantList puzzles READ puzzles NOTIFY changed)

public:
    explicit DailyModel(QObject *parent = nullptr);

    /// The key of the chosen level, or "variant".
    QString level() const;
    void setLevel(const QString &name);

    QString monthName() const;
    /// From the locale's first day of the week.
    static QStringList weekdayNames();
    /// Six weeks of `{number, name, state, solved, started, today, future, chosen}`.
    /// A day of another month is empty.
    QVariantList days() const;
    bool hasNextMonth() const { return m_month.addMonths(1) <= today(); }
    bool showsToday() const { return m_day == today() && !hasNextMonth(); }

    QString dayName() const;
    QString status() const;
    QString playText() const;
    int currentStreak() const { return m_record.streaks(m_now).current; }
    int bestStreak() const { return m_record.streaks(m_now).best; }

    QString todayName() const;
    /// The seven days up to today, as in days(), each with its weekday's `initial`.
    QVariantList week() const;
    /// `{key, name, detail, solved, started, suggested, reviewId}` for each level of the chosen day, and then
    /// for its variant, which also has a `kind`. That and two levels at the player's own are suggested. A
    /// finished one has a `reviewId` if its moves are kept.
    QVariantList puzzles() const;

    Q_INVOKABLE void turnMonth(int months);
    Q_INVOKABLE void chooseDay(int dayOfMonth);
    Q_INVOKABLE void chooseToday() { choose(today()); }
    Q_INVOKABLE void chooseDaysAgo(int days) { choose(today().addDays(-days)); }
    /// Starts the chosen puzzle, or goes on with it.
    Q_INVOKABLE void play();
    /// Plays the first of today's suggested levels that is unfinished and no easier than the last daily
    /// one, and says whether there was one.
    Q_INVOKABLE bool playNext();

signals:
    void partGiven();
    void timedChanged();
    void changed();

private:
    void start();
    QDate today() const { return m_now.date(); }
    void announce();
    void choose(QDate day);
    void readClock();
    void readResults();
    void suggestLevel();
    void timePuzzles();
    bool isSuggested(Level level) const;
    DailyPick pick() const { return m_variantChosen ? DailyPick() : m_level; }
    QVariantMap describePuzzle(DailyPick pick) const;
    bool isStarted(QDate day, DailyPick pick) const;
    QVariantMap describe(QDate day) const;

    GameLibrary *m_library = nullptr;
    DealModel *m_dealer = nullptr;
    Platform *m_platform = nullptr;
    Preferences *m_preferences = nullptr;
    DailyRecord m_record;
    QDateTime m_now = QDateTime::fromSecsSinceEpoch(0); ///< Until there is a platform to ask.
    QDate m_day;
    QDate m_month; ///< Its first day.
    Level m_level = Level::Easy;
    bool m_variantChosen = false;
    bool m_levelSettled = false;
    /// QML reads a list property again for each of its elements.
    mutable QVariantList m_days;
    mutable QVariantList m_week;
    mutable QVariantList m_puzzles;
    QTimer m_clockCheck;
    bool m_timed = false;
    QMap<Level, int> m_minutes;
    Job m_timing;
};

} // namespace nonet

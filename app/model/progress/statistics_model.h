#pragma once

#include "model/play/game_library.h"
#include "model/progress/daily_record.h"
#include "model/progress/statistics.h"

#include <set>

namespace nonet {

/// The statistics of the chosen board and level, in words.
class StatisticsModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::GameLibrary *library MEMBER m_library NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::GameModel *game MEMBER m_game NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Platform *platform MEMBER m_platform NOTIFY partGiven REQUIRED)
    Q_PROPERTY(QVariantList overall READ overall NOTIFY resultsChanged)
    Q_PROPERTY(QString board READ board WRITE setBoard NOTIFY resultsChanged)
    Q_PROPERTY(QStringList boardKeys READ boardKeys NOTIFY resultsChanged)
    Q_PROPERTY(QStringList boardNames READ boardNames NOTIFY resultsChanged)
    Q_PROPERTY(QString level MEMBER m_level NOTIFY changed)
    Q_PROPERTY(bool reading MEMBER m_reading NOTIFY changed)
    Q_PROPERTY(bool empty READ empty NOTIFY changed)
    Q_PROPERTY(int games READ games NOTIFY changed)
    Q_PROPERTY(QVariantList figures READ figures NOTIFY changed)
    Q_PROPERTY(QVariantList levels READ levels NOTIFY resultsChanged)
    Q_PROPERTY(QVariantList needs READ needs NOTIFY changed)
    Q_PROPERTY(QVariantMap chart READ chart NOTIFY changed)

public:
    explicit StatisticsModel(QObject *parent = nullptr);

    /// The daily streaks and the days solved, which no choice of board or level changes, as in figures().
    QVariantList overall() const;

    /// Times on different boards do not compare, so each kind has its own figures. A key is like "killer-9".
    QString board() const;
    void setBoard(const QString &board);
    /// The kinds that have been played.
    QStringList boardKeys() const;
    QStringList boardNames() const;

    /// Whether no game has been finished, at any level.
    bool empty() const { return m_all.games == 0; }
    int games() const { return shown().games; }
    /// `{key, label, value}` for each headline figure.
    QVariantList figures() const;
    /// `{key, name, detail}` for each level that has been played.
    QVariantList levels() const;
    /// `{key, name, detail}` for the techniques that took most hints.
    QVariantList needs() const;
    /// The latest times: `{bars: [{height, best, text}], median, ticks, summary}`, with heights from 0 to 1.
    QVariantMap chart() const;

signals:
    void partGiven();
    void changed();
    void resultsChanged();

private:
    void start();
    const Statistics &shown() const;
    void readResults();

    GameLibrary *m_library = nullptr;
    GameModel *m_game = nullptr;
    Platform *m_platform = nullptr;
    DailyRecord m_dailies;
    BoardKind m_kind;
    std::set<BoardKind> m_kinds;
    QString m_level = "all";
    bool m_reading = false;
    Statistics m_all;
    std::array<Statistics, allLevels.size()> m_byLevel;
};

} // namespace nonet

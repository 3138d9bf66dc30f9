#pragma once

#include <QObject>
#include <QQmlEngine>
#include <QTimer>

#include <functional>

namespace nonet {

/// Playing time. It runs only while nothing holds it.
class GameClock : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(QString text READ text NOTIFY ticked)

public:
    enum class Hold { Paused = 1, Background = 2, OtherPage = 4, NoGame = 8 };
    using Milliseconds = std::function<qint64()>;

    /// `now` must never go backwards.
    explicit GameClock(Milliseconds now, QObject *parent = nullptr);

    void setHeld(Hold hold, bool held);
    bool running() const { return m_holds == 0; }
    /// A hidden clock still counts, but wakes nobody.
    void setShown(bool shown);

    qint64 elapsedMs() const;
    void setElapsedMs(qint64 elapsed);
    QString text() const;

signals:
    void ticked();
    void stopped();

private:
    void tick();

    Milliseconds m_now;
    QTimer m_timer;
    int m_holds = static_cast<int>(Hold::NoGame);
    bool m_shown = true;
    qint64 m_banked = 0;
    qint64 m_runningSince = 0;
};

} // namespace nonet

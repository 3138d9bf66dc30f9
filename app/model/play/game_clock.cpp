#include "model/play/game_clock.h"

#include "text/board_text.h"

namespace nonet {

GameClock::GameClock(Milliseconds now, QObject *parent)
    : QObject(parent)
    , m_now(std::move(now))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameClock::tick);
}

void GameClock::setHeld(Hold hold, bool held)
{
    const bool wasRunning = running();
    const qint64 elapsed = elapsedMs();
    m_holds = held ? m_holds | static_cast<int>(hold) : m_holds & ~static_cast<int>(hold);
    if (running() == wasRunning)
        return;
    setElapsedMs(elapsed);
    if (wasRunning)
        emit stopped();
}

void GameClock::setShown(bool shown)
{
    m_shown = shown;
    tick();
}

qint64 GameClock::elapsedMs() const
{
    return m_banked + (running() ? m_now() - m_runningSince : 0);
}

void GameClock::setElapsedMs(qint64 elapsed)
{
    m_banked = elapsed;
    m_runningSince = m_now();
    tick();
}

QString GameClock::text() const
{
    return BoardText::duration(elapsedMs() / 1000);
}

void GameClock::tick()
{
    if (running() && m_shown)
        m_timer.start(static_cast<int>(1001 - elapsedMs() % 1000));
    else
        m_timer.stop();
    emit ticked();
}

} // namespace nonet

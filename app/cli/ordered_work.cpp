#include "cli/ordered_work.h"

#include "cli/console.h"
#include "text/board_text.h"

#include <QLocale>

namespace nonet {
namespace {

/// Long enough that handing a batch over costs nothing, short enough that the threads end together.
constexpr qint64 batchNanoseconds = 4'000'000;
constexpr std::size_t largestBatch = 1024;
/// Room for the other threads to go on while one is stuck on a hard puzzle.
constexpr int batchesPerJob = 4;
constexpr int spareBatches = 16;
constexpr int mostBatches = 160;

} // namespace

OrderedWork::OrderedWork(int jobs, quint64 total, bool mayShowProgress)
    : m_total(total)
{
    constexpr unsigned stackBytes = 8 * 1024 * 1024; // As the main thread has; macOS gives others far less.
    m_pool.setMaxThreadCount(jobs);
    m_pool.setStackSize(stackBytes);
    if (mayShowProgress && console::isTerminal(console::Stream::Error)) {
        m_progressThread.reset(QThread::create([this] { showProgressUntilFinished(); }));
        m_progressThread->start();
    }
}

OrderedWork::~OrderedWork()
{
    finish();
}

void OrderedWork::add(std::size_t puzzles, Batch batch)
{
    const quint64 number = m_added++;
    const int jobs = m_pool.maxThreadCount();
    if (jobs == 1) {
        run(number, puzzles, batch);
        return;
    }
    {
        // Waiting for half the queue to drain, not for one place, saves most of the thread switches.
        const quint64 capacity = std::min(jobs * batchesPerJob + spareBatches, mostBatches);
        QMutexLocker lock(&m_queueMutex);
        if (number - m_written >= capacity) {
            m_wakeAt = number - capacity / 2;
            while (m_written < m_wakeAt)
                m_roomMade.wait(&m_queueMutex);
        }
    }
    m_pool.start([this, number, puzzles, batch = std::move(batch)] { run(number, puzzles, batch); });
}

void OrderedWork::run(quint64 number, std::size_t puzzles, const Batch &batch)
{
    BatchOutput output;
    QElapsedTimer timer;
    timer.start();
    if (!m_stopped)
        batch(output);
    if (puzzles > 0) {
        const std::size_t fitting = puzzles * batchNanoseconds / (timer.nsecsElapsed() + 1);
        m_batchSize = std::clamp<std::size_t>(fitting, 1, std::min(2 * batchSize(), largestBatch));
        m_puzzlesDone += puzzles;
    }

    // One thread at a time writes whatever is next in order, while the others go back to work.
    QMutexLocker lock(&m_queueMutex);
    m_waiting.emplace(number, std::move(output));
    if (std::exchange(m_writing, true))
        return;
    while (const auto next = m_waiting.extract(m_written)) {
        lock.unlock();
        write(next.mapped());
        lock.relock();
        if (++m_written == m_wakeAt)
            m_roomMade.wakeOne();
    }
    m_writing = false;
}

void OrderedWork::write(const BatchOutput &output)
{
    const QMutexLocker lock(&m_consoleMutex);
    if (m_statusShown && (!output.complaints.empty() || console::isTerminal(console::Stream::Output))) {
        console::showStatus({});
        m_statusShown = false;
    }
    std::size_t done = 0;
    const auto writeUpTo = [&](std::size_t end) {
        if (!m_stopped && !console::write(std::string_view(output.text).substr(done, end - done)))
            m_stopped = m_failed = true;
        done = end;
    };
    for (const auto &[offset, message, fails] : output.complaints) {
        writeUpTo(offset);
        if (!m_stopped)
            console::complain(message);
        m_failed = m_failed || fails;
        m_stopped = m_stopped || (fails && m_stopsAtComplaint);
    }
    writeUpTo(output.text.size());
}

void OrderedWork::showProgressUntilFinished()
{
    constexpr int intervalMilliseconds = 250;
    QElapsedTimer clock;
    clock.start();
    QMutexLocker lock(&m_consoleMutex);
    while (!m_finished && !m_finishing.wait(&m_consoleMutex, intervalMilliseconds)) {
        const QString done = QLocale().toString(m_puzzlesDone.load());
        const QString time = BoardText::duration(clock.elapsed() / 1000);
        console::showStatus(
            m_total == 0 ? tr("Puzzles done: %1 (%2)").arg(done, time)
                         : tr("Puzzles done: %1 of %2 (%3)").arg(done, QLocale().toString(m_total), time));
        m_statusShown = true;
    }
    if (m_statusShown)
        console::showStatus({});
}

ExitStatus OrderedWork::finish()
{
    m_pool.waitForDone();
    if (m_progressThread) {
        QMutexLocker lock(&m_consoleMutex);
        m_finished = true;
        m_finishing.wakeOne();
        lock.unlock();
        m_progressThread->wait();
    }
    return m_failed ? ExitStatus::Refused : ExitStatus::Done;
}

} // namespace nonet

#pragma once

#include "cli/command.h"

#include <QElapsedTimer>
#include <QMutex>
#include <QThread>
#include <QThreadPool>
#include <QWaitCondition>

#include <atomic>
#include <map>

namespace nonet {

/// What a batch of work has to say.
struct BatchOutput {
    struct Complaint {
        std::size_t offset; ///< The length that `text` had at the time.
        QString message;
        bool fails;
    };

    std::string text;
    std::vector<Complaint> complaints; ///< For standard error.

    void complain(const QString &message) { complaints.push_back({text.size(), message, true}); }
    /// The same, but the exit status stays.
    void warn(const QString &message) { complaints.push_back({text.size(), message, false}); }
};

/// Runs batches of work on several threads, and writes their output in the order they were added.
/// It holds only a few at a time, and shows progress when standard error is a terminal.
class OrderedWork
{
    Q_DECLARE_TR_FUNCTIONS(OrderedWork)

public:
    using Batch = std::function<void(BatchOutput &)>;

    /// `total` is the number of puzzles to come, or 0 if that is not known.
    OrderedWork(int jobs, quint64 total, bool mayShowProgress = true);
    ~OrderedWork();

    /// How many puzzles the next batch should have, going by how long they have taken so far.
    std::size_t batchSize() const { return m_batchSize.load(std::memory_order_relaxed); }
    /// Waits while too many are under way.
    void add(std::size_t puzzles, Batch batch);
    /// Makes the first complaint the last output.
    void stopAtFirstComplaint() { m_stopsAtComplaint = true; }
    /// Whether further work would be wasted, as it is once the output cannot be written.
    bool hasStopped() const { return m_stopped; }

    /// Waits for every batch.
    ExitStatus finish();

private:
    void run(quint64 number, std::size_t puzzles, const Batch &batch);
    void write(const BatchOutput &output);
    void showProgressUntilFinished();

    QThreadPool m_pool;
    std::unique_ptr<QThread> m_progressThread;
    const quint64 m_total;
    std::atomic<std::size_t> m_batchSize = 1;
    std::atomic<quint64> m_puzzlesDone = 0;
    std::atomic<bool> m_stopped = false;
    bool m_stopsAtComplaint = false;
    quint64 m_added = 0;

    QMutex m_queueMutex; // Guards the next five.
    QWaitCondition m_roomMade;
    std::map<quint64, BatchOutput> m_waiting;
    quint64 m_written = 0;
    quint64 m_wakeAt = 0;
    bool m_writing = false;

    QMutex m_consoleMutex; // Guards the streams and the rest.
    QWaitCondition m_finishing;
    bool m_finished = false;
    bool m_statusShown = false;
    bool m_failed = false;
};

} // namespace nonet

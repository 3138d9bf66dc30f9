#pragma once

#include <nonet/support/cancel.h>

#include <QCoreApplication>

#include <functional>

namespace nonet {

/// One piece of work at a time off the UI thread. Starting again, or destroying the job,
/// cancels the work under way and drops its result.
/// A browser has no threads. There the work runs in slices, and pauses only where it asks `cancel`.
class Job
{
public:
    Job() = default;
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `work(cancel)` runs on another thread, so it must own copies of its inputs.
    /// `done(result)` runs on the UI thread.
    template<typename Work, typename Done>
    void start(Work work, Done done)
    {
        cancel();
        m_cancel = newToken();
        m_running = true;
        run([this, token = m_cancel, work = std::move(work), done = std::move(done)]() mutable {
            auto deliver = [this, token, done = std::move(done), result = work(token)]() mutable {
                if (token.cancelled())
                    return;
                m_running = false;
                done(std::move(result));
            };
            QMetaObject::invokeMethod(&postbox(), std::move(deliver), Qt::QueuedConnection);
        });
    }

    void cancel()
    {
        m_cancel.cancel();
        m_running = false;
    }

    bool running() const { return m_running; }

    /// Delivers the results that are ready, without running the event loop.
    static void deliverFinished() { QCoreApplication::sendPostedEvents(&postbox(), QEvent::MetaCall); }

private:
    static CancelToken newToken();
    static void run(std::function<void()> task);
    /// Where results wait for the UI thread.
    static QObject &postbox();

    CancelToken m_cancel;
    bool m_running = false;
};

} // namespace nonet

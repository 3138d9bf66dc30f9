// Jobs without threads. Each has a stack of its own, and runs for a slice of time between the page's events.
// packaging/web/make_pausable.py prepares the code for that, and slices.js switches the stacks.

#include "platform/job.h"
#include "storage/pause.h"

#include <QTimer>

#include <emscripten.h>

#include <algorithm>
#include <deque>
#include <memory>

extern "C" {
/// Runs or resumes `task`, with its stack at `*stackPointer`. Returns whether it has finished.
bool nonet_run_slice(std::function<void()> *task, std::byte **stackPointer, void *frames, bool resuming);
void nonet_pause();

EMSCRIPTEN_KEEPALIVE void nonet_start_task(std::function<void()> *task)
{
    (*task)();
}
}

namespace nonet {
namespace {

constexpr double shortestSliceMs = 12;
constexpr double longestSliceMs = 60;

class SlicedTask
{
public:
    explicit SlicedTask(std::function<void()> task)
        : m_task(std::move(task))
    {}

    bool runSlice()
    {
        const bool resuming = m_memory != nullptr;
        if (!resuming) {
            m_memory = std::make_unique_for_overwrite<Memory>();
            m_stackPointer = std::end(m_memory->stack);
            m_frames = {std::begin(m_memory->frames), std::end(m_memory->frames)};
        }
        return nonet_run_slice(&m_task, &m_stackPointer, &m_frames, resuming);
    }

private:
    struct Memory {
        alignas(16) std::byte stack[4 << 20];
        /// For the local variables of the paused functions.
        alignas(16) std::byte frames[1 << 20];
    };

    /// As Binaryen's Asyncify wants it.
    struct FrameStore {
        std::byte *next = nullptr;
        std::byte *end = nullptr;
    };

    std::function<void()> m_task;
    std::unique_ptr<Memory> m_memory;
    std::byte *m_stackPointer = nullptr;
    FrameStore m_frames;
};

/// Gives the tasks a slice each, in turn.
class Slicer : public QTimer
{
public:
    static Slicer &instance()
    {
        static auto *const slicer = new Slicer;
        return *slicer;
    }

    void add(std::function<void()> task)
    {
        m_tasks.push_back(std::make_unique<SlicedTask>(std::move(task)));
        awaitTurn();
    }

    /// The UI asks tokens too, and must never pause.
    static void pauseIfDue()
    {
        if (sliceEnd && emscripten_get_now() > *sliceEnd)
            nonet_pause();
    }

private:
    Slicer()
    {
        mayPause = &pauseIfDue;
        setSingleShot(true);
        // With no interval at all, Qt would fire it again without letting the browser draw.
        setInterval(1);
        connect(this, &QTimer::timeout, this, &Slicer::runNext);
    }

    void awaitTurn()
    {
        m_waitingSince = emscripten_get_now();
        start();
    }

    void runNext()
    {
        std::unique_ptr<SlicedTask> task = std::move(m_tasks.front());
        m_tasks.pop_front();
        // As long as the wait, so that slow frames do not leave the work with almost none of the time.
        const double now = emscripten_get_now();
        sliceEnd = now + std::clamp(now - m_waitingSince, shortestSliceMs, longestSliceMs);
        const bool finished = task->runSlice();
        sliceEnd.reset();
        if (!finished)
            m_tasks.push_back(std::move(task));
        if (!m_tasks.empty())
            awaitTurn();
    }

    static inline std::optional<double> sliceEnd;
    std::deque<std::unique_ptr<SlicedTask>> m_tasks;
    double m_waitingSince = 0;
};

} // namespace

CancelToken Job::newToken()
{
    return CancelToken::pausing(&Slicer::pauseIfDue);
}

void Job::run(std::function<void()> task)
{
    Slicer::instance().add(std::move(task));
}

QObject &Job::postbox()
{
    return Slicer::instance();
}

} // namespace nonet

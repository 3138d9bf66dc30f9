#include "platform/job.h"

#include <QThreadPool>

namespace nonet {
namespace {

QThreadPool &jobThreads()
{
    static QThreadPool *const threads = [] {
        auto *created = new QThreadPool(QCoreApplication::instance());
        // More threads than cores, so that a quick check never queues behind a slow grading or a book.
        created->setMaxThreadCount(std::max(6, QThread::idealThreadCount()));
        // Chains and searches recurse, and macOS and iOS give a thread only 512 KiB.
        created->setStackSize(8 << 20);
        return created;
    }();
    return *threads;
}

} // namespace

CancelToken Job::newToken()
{
    return CancelToken::cancellable();
}

void Job::run(std::function<void()> task)
{
    jobThreads().start(std::move(task));
}

QObject &Job::postbox()
{
    return jobThreads();
}

} // namespace nonet

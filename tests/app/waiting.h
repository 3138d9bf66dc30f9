#pragma once

#include "platform/job.h"

#include <QTest>
#include <QThreadPool>

namespace nonet::test {

/// It only ends a test that has hung, so no machine is too slow for it.
inline constexpr int patienceMs = 180'000;

template<typename Condition>
[[nodiscard]] bool eventually(Condition condition)
{
    return QTest::qWaitFor(std::move(condition), patienceMs);
}

/// Lets all background work end and deliver, so that a test can tell that something was dropped.
inline void finishJobs()
{
    for (QThreadPool *pool : QCoreApplication::instance()->findChildren<QThreadPool *>())
        pool->waitForDone();
    Job::deliverFinished();
}

} // namespace nonet::test

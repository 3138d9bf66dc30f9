#pragma once

#include <atomic>
#include <memory>

namespace nonet {

/// Lets another thread end long work early. Copies share one flag.
/// It stands in for std::stop_token, which is experimental on Android.
class CancelToken
{
public:
    /// A token that is never cancelled.
    CancelToken() = default;

    static CancelToken cancellable()
    {
        CancelToken token;
        token.m_flag = std::make_shared<std::atomic<bool>>(false);
        return token;
    }

    /// For a system without threads: the work calls `pause` whenever it asks whether it is cancelled, and
    /// that may let other work run for a while.
    static CancelToken pausing(void (*pause)())
    {
        CancelToken token = cancellable();
        token.m_pause = pause;
        return token;
    }

    void cancel() const
    {
        if (m_flag)
            m_flag->store(true, std::memory_order_relaxed);
    }

    bool cancelled() const
    {
        if (m_pause != nullptr)
            m_pause();
        return m_flag && m_flag->load(std::memory_order_relaxed);
    }

private:
    std::shared_ptr<std::atomic<bool>> m_flag;
    void (*m_pause)() = nullptr;
};

} // namespace nonet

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

    void cancel() const
    {
        if (m_flag)
            m_flag->store(true, std::memory_order_relaxed);
    }

    bool cancelled() const { return m_flag && m_flag->load(std::memory_order_relaxed); }

private:
    std::shared_ptr<std::atomic<bool>> m_flag;
};

} // namespace nonet

#include "logic/shortlist.h"

#include <algorithm>

namespace nonet::detail {

bool Shortlist::spend(std::int64_t work)
{
    constexpr std::int64_t workBetweenPolls = 200'000;
    m_workLeft -= work;
    m_workUntilPoll -= work;
    if (m_workUntilPoll <= 0) {
        m_workUntilPoll = workBetweenPolls;
        if (m_search.done())
            m_workLeft = 0;
    }
    return m_workLeft > 0;
}

bool Shortlist::wants(Step &step, int length) const
{
    if ((step.placements.empty() && step.eliminations.empty()) || !m_search.improves(step.rating, length))
        return false;
    std::ranges::sort(step.eliminations);
    step.eliminations.erase(std::unique(step.eliminations.begin(), step.eliminations.end()),
                            step.eliminations.end());
    const auto rival = m_kept.find({step.placements, step.eliminations});
    return rival == m_kept.end() || length < rival->second.first;
}

void Shortlist::add(Step &&step, int length)
{
    if (!m_search.listsAll()) {
        m_search.offer(std::move(step), length);
    } else if (wants(step, length)) {
        auto &kept = m_kept[{step.placements, step.eliminations}];
        kept = {length, std::move(step)};
    }
}

void Shortlist::offerAll()
{
    std::multimap<int, Step *> byLength;
    for (auto &[conclusion, kept] : m_kept)
        byLength.emplace(kept.first, &kept.second);
    for (const auto &[length, step] : byLength) {
        if (m_search.offer(std::move(*step), length))
            break;
    }
    m_kept.clear();
}

} // namespace nonet::detail

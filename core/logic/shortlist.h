#pragma once

#include "logic/search.h"

#include <map>

namespace nonet::detail {

/// Stands between a search and a finder that reaches each conclusion in very many ways, so that a visitor
/// gets only the simplest of them. It also keeps the finder's work within bounds.
class Shortlist
{
public:
    explicit Shortlist(Search &search)
        : m_search(search)
    {}

    /// Counts work, in rough nanoseconds. Says whether the finder may go on.
    bool spend(std::int64_t work);
    /// Whether a step with this rating and conclusion would be kept. Saves describing those that would not.
    bool wants(Step &step, int length) const;
    void add(Step &&step, int length);
    /// Hands over what has been kept, the simplest first.
    void offerAll();

private:
    using Conclusion = std::pair<std::vector<Candidate>, std::vector<Candidate>>;

    Search &m_search;
    std::int64_t m_workLeft = 200'000'000;
    std::int64_t m_workUntilPoll = 0;
    std::map<Conclusion, std::pair<int, Step>> m_kept;
};

} // namespace nonet::detail

#include "logic/nested/forcing_sieve.h"

#include <algorithm>

namespace nonet::detail {

ForcingSieve::ForcingSieve(const Candidates &board, Reasoning reasoning)
    : m_net(ChainNet::of(board))
{
    // A single that is still on the board can be part of a pair for Implications, and not for Supposition.
    if (!m_net || std::ranges::count(m_net->start().left, 1) > 0) {
        m_net.reset();
        return;
    }
    const Standing &start = m_net->start();
    const Means means = reasoning == Reasoning::WithPatterns ? Means::Patterns : Means::Singles;
    std::vector<NumberSet> excludes(m_net->graph().size(), start.alive);
    start.alive.forEach([&](int candidate) {
        const Supposition supposition(*m_net, start, candidate, means);
        if (supposition.fails())
            m_failing.insert(candidate);
        else
            excludes[candidate] -= supposition.standing().alive;
    });
    for (int group = 0; group < m_net->graph().groupCount(); ++group)
        m_agreeing.push_back(!m_net->excludedByAll(group, start, excludes).empty());
}

bool ForcingSieve::mayFail(Claim supposition) const
{
    if (!m_net)
        return true;
    // If a candidate's denial fails, so does each rival, which implies it.
    const int candidate = candidateOf(supposition);
    return affirms(supposition) ? m_failing.contains(candidate)
                                : (m_net->conflicts(candidate) - m_failing).empty();
}

} // namespace nonet::detail

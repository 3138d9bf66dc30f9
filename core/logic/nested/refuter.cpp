#include "logic/nested/refuter.h"

namespace nonet::detail {

Refuter::Refuter(const ChainNet &net, std::int64_t &workLeft, const CancelToken &cancel)
    : m_net(net)
    , m_workLeft(workLeft)
    , m_cancel(cancel)
    , m_ifFalse(net.graph().size())
    , m_ifTrue(net.graph().size())
{}

Refuter::Refuted Refuter::simplest(const Standing &standing, Means most)
{
    Refuted found{byChains(standing), Means::Chain};
    if (found.candidates.empty() && most >= Means::Cases)
        found = {byCases(standing), Means::Cases};
    for (const Means means : {Means::Singles, Means::Patterns}) {
        if (found.candidates.empty() && most >= means)
            found = {bySupposing(standing, means), means};
    }
    return found;
}

NumberSet Refuter::byChains(const Standing &standing)
{
    m_workLeft -= 20'000;
    NumberSet linked;
    for (int group = 0; group < m_net.graph().groupCount(); ++group) {
        if (standing.left[group] != 2)
            continue;
        const std::array<int, 2> pair = m_net.pairIn(group, standing);
        for (const int side : {0, 1}) {
            if (!linked.contains(pair[side]))
                m_ifFalse[pair[side]] = {};
            linked.insert(pair[side]);
            m_ifFalse[pair[side]] |= m_net.conflicts(pair[1 - side]);
        }
    }
    // A set that is closed already brings all its consequences with it, so its members need no visit.
    NumberSet closed;
    const auto close = [&](NumberSet reached) {
        NumberSet unvisited = linked;
        for (int next = 0; (next = (reached & unvisited).first()) >= 0;) {
            reached |= m_ifFalse[next];
            unvisited.erase(next);
            if (closed.contains(next))
                unvisited -= m_ifFalse[next];
        }
        return reached;
    };
    linked.forEach([&](int candidate) {
        m_ifFalse[candidate] = close(m_ifFalse[candidate]);
        closed.insert(candidate);
    });
    NumberSet refuted;
    (standing.alive - standing.truths).forEach([&](int candidate) {
        NumberSet reached = m_net.conflicts(candidate);
        (reached & linked).forEach([&](int rival) { reached |= m_ifFalse[rival]; });
        m_ifTrue[candidate] = reached;
        if (reached.contains(candidate))
            refuted.insert(candidate);
    });
    return refuted;
}

/// Chains hold in both directions, so a candidate that every case excludes also excludes every case.
NumberSet Refuter::byCases(const Standing &standing) const
{
    NumberSet refuted;
    for (int group = 0; group < m_net.graph().groupCount(); ++group) {
        if (standing.left[group] > 2)
            refuted |= m_net.excludedByAll(group, standing, m_ifTrue);
    }
    return refuted;
}

NumberSet Refuter::bySupposing(const Standing &standing, Means means)
{
    NumberSet refuted;
    NumberSet untried = standing.alive - standing.truths;
    for (int candidate = 0; (candidate = untried.first()) >= 0;) {
        m_workLeft -= means == Means::Patterns ? 8'000 : 600;
        const Supposition inner(m_net, standing, candidate, means);
        untried.erase(candidate);
        if (inner.fails())
            refuted.insert(candidate);
        else
            untried -= inner.standing().truths; // They lead to no more than this did.
    }
    return refuted;
}

} // namespace nonet::detail

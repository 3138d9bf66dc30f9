#include "logic/implications.h"

#include "board/rules.h"

namespace nonet::detail {

Implications::Implications(const Candidates &board, const LinkGraph &graph, Reasoning reasoning,
                           Claim supposition)
    : m_board(board)
    , m_graph(graph)
    , m_reasoning(reasoning)
    , m_reasons(2 * graph.size())
    , m_lost(graph.groupCount())
{
    m_claims.reserve(graph.size() + 1);
    reach(supposition, supposition, 0);
    propagate();
}

void Implications::propagate()
{
    // A truth is followed at once, so that its eliminations queue up behind the older ones.
    std::size_t nextTrue = 0;
    std::size_t nextFalse = 0;
    while (!m_contradiction) {
        if (nextTrue < m_claims.size()) {
            if (const Claim claim = m_claims[nextTrue++]; affirms(claim))
                followTruth(claim);
        } else if (nextFalse < m_claims.size()) {
            if (const Claim claim = m_claims[nextFalse++]; !affirms(claim))
                followFalsehood(claim);
        } else if (m_reasoning != Reasoning::WithPatterns || !followPatterns()) {
            return;
        }
    }
}

void Implications::reach(Claim claim, Claim cause, int group)
{
    if (reaches(claim) || m_contradiction)
        return;
    m_reasons[claim] = {static_cast<std::int16_t>(cause), static_cast<std::int16_t>(group),
                        static_cast<std::int16_t>(depth(cause) + 1)};
    m_claims.push_back(claim);
    if (reaches(claimOf(candidateOf(claim), !affirms(claim))))
        m_contradiction = candidateOf(claim);
}

std::span<const int> Implications::groupsOf(Claim claim) const
{
    return m_graph.groupsOf(candidateOf(claim)).subspan(m_reasoning == Reasoning::OneDigit ? 1 : 0);
}

void Implications::followTruth(Claim claim)
{
    for (const int group : groupsOf(claim)) {
        for (const int member : m_graph.members(group)) {
            if (member != candidateOf(claim))
                reach(claimOf(member, false), claim, group);
        }
    }
    followRules(claim);
}

void Implications::followRules(Claim claim)
{
    const Candidate on = m_graph[candidateOf(claim)];
    const Rules &rules = m_board.geometry().rules();
    const auto exclude = [&](Cell other, DigitSet digits, int constraint) {
        for (const Digit digit : m_board[other] & digits)
            reach(claimOf(m_graph.numberOf({other, digit}), false), claim, m_graph.groupCount() + constraint);
    };
    for (const int group : rules.groupsOf(on.cell)) {
        for (const Cell mate : (rules.groups()[group].cells & m_board.cellsWith(on.digit)) - CellSet{on.cell})
            exclude(mate, {on.digit}, rules.groups()[group].constraint);
    }
    if (m_reasoning == Reasoning::OneDigit)
        return;
    for (const Pair &pair : rules.pairsOf(on.cell))
        exclude(pair.other, m_board[pair.other] - pair.partners[on.digit - 1], pair.constraint);
}

void Implications::followFalsehood(Claim claim)
{
    m_reasons[claim].followed = true;
    for (const int group : groupsOf(claim)) {
        const auto members = m_graph.members(group);
        if (++m_lost[group] + 1U != members.size()
            || (m_reasoning == Reasoning::Static && members.size() > 2))
            continue;
        // The one left may be known false already and still be in the queue, which is a contradiction.
        int left = members.front();
        for (const int member : members) {
            if (!m_reasons[claimOf(member, false)].followed)
                left = member;
        }
        reach(claimOf(left, true), claim, group);
    }
}

} // namespace nonet::detail

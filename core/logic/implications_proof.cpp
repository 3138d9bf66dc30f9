// From the reasons that were kept for each claim to the links of a step.

#include "logic/implications.h"

#include "logic/rule_narrowing.h"
#include "logic/rule_step.h"

#include <algorithm>

namespace nonet::detail {

void Implications::collectProof(Claim claim, std::vector<char> &seen, std::vector<Claim> &proof) const
{
    if (seen[claim] != 0)
        return;
    seen[claim] = 1;
    const Reason &reason = m_reasons[claim];
    if (reason.group < 0) {
        for (const Claim premise : m_patterns[~reason.group].premises)
            collectProof(premise, seen, proof);
    } else if (affirms(claim) && reason.cause != claim) {
        for (const int member : m_graph.members(reason.group)) {
            if (member != candidateOf(claim) && member != candidateOf(reason.cause))
                collectProof(claimOf(member, false), seen, proof);
        }
    }
    collectProof(reason.cause, seen, proof);
    proof.push_back(claim);
}

int Implications::proofSize(Claim claim) const
{
    if (m_reasoning == Reasoning::Static)
        return depth(claim);
    std::vector<char> seen(m_reasons.size());
    std::vector<Claim> proof;
    proof.reserve(m_claims.size());
    collectProof(claim, seen, proof);
    return static_cast<int>(proof.size());
}

void Implications::dropIdlePremises(Claim claim)
{
    Reason &reason = m_reasons[claim];
    Pattern pattern = m_patterns[~reason.group];
    std::vector<Claim> &premises = pattern.premises;
    std::ranges::stable_sort(premises, {}, [this](Claim premise) { return depth(premise); });
    // The deepest go first, since they bring the most with them.
    for (auto tried = std::ssize(premises) - 1; tried >= 0 && premises.size() > 1; --tried) {
        Candidates board = m_board;
        for (const Claim premise : premises) {
            if (premise != premises[tried])
                board.remove(m_graph[candidateOf(premise)]);
        }
        if (rulesOut(pattern.constraint, board, m_graph[candidateOf(claim)]))
            premises.erase(premises.begin() + tried);
    }
    reason.cause = static_cast<std::int16_t>(premises.back());
    reason.group = static_cast<std::int16_t>(~static_cast<int>(m_patterns.size()));
    m_patterns.push_back(std::move(pattern));
}

void Implications::addProof(Step &step, std::initializer_list<Claim> goals, int branch) const
{
    const auto restsOnRule = [this](int group) {
        return group < 0 && ~group < std::ssize(m_patterns)
               && m_patterns[~group].technique == Technique::VariantRule;
    };
    // A rule was given all that its cells had lost, and mostly needs little of it.
    Implications lean = *this;
    while (true) {
        std::vector<char> seen(m_reasons.size());
        std::vector<Claim> proof;
        for (const Claim goal : goals)
            lean.collectProof(goal, seen, proof);
        const auto loose = std::find_if(proof.rbegin(), proof.rend(), [&](Claim claim) {
            return restsOnRule(lean.m_reasons[claim].group);
        });
        if (loose == proof.rend()) {
            lean.addLinks(step, proof, branch);
            return;
        }
        lean.dropIdlePremises(*loose);
    }
}

void Implications::addLinks(Step &step, std::span<const Claim> proof, int branch) const
{
    const auto nodeOf = [&](Claim claim) { return m_graph.node(candidateOf(claim), affirms(claim)); };
    for (const Claim claim : proof) {
        const Reason &reason = m_reasons[claim];
        if (reason.cause == claim)
            continue;
        Link link{.from = nodeOf(reason.cause), .to = nodeOf(claim), .branch = branch};
        if (reason.group < 0) {
            const Pattern &pattern = m_patterns[~reason.group];
            link.house = pattern.house;
            link.pattern = pattern.technique;
            link.constraint = pattern.constraint;
            link.patternCells = pattern.cells;
            link.patternDigits = pattern.digits;
            for (const Claim premise : pattern.premises) {
                if (premise != reason.cause)
                    link.premises.push_back(nodeOf(premise));
            }
        } else if (reason.group >= m_graph.groupCount()) {
            link.constraint = reason.group - m_graph.groupCount();
        } else {
            link.house = m_graph.houseOf(reason.group);
            for (const int member : m_graph.members(reason.group)) {
                if (affirms(claim) && member != candidateOf(claim) && member != candidateOf(reason.cause))
                    link.premises.push_back(m_graph.node(member, false));
            }
        }
        link.needsEarlier = !link.premises.empty();
        step.links.push_back(link);
    }
}

} // namespace nonet::detail

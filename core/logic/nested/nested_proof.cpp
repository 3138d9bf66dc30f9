#include "logic/nested/nested_proof.h"

#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {

NestedProof::NestedProof(Refuter &refuter, int candidate, Means most)
    : m_net(refuter.net())
    , m_outer(m_net, m_net.start(), candidate, Means::Patterns)
{
    while (!fails() && refuter.mayGoOn()) {
        const Refuter::Refuted refuted = refuter.simplest(standing(), most);
        if (refuted.candidates.empty())
            return;
        takeRound(refuted);
    }
    if (fails())
        measure();
}

Supposition NestedProof::innerOf(int candidate, int round) const
{
    return {m_net, m_rounds[round].standing, candidate, m_rounds[round].means};
}

void NestedProof::takeRound(const Refuter::Refuted &refuted)
{
    const int round = static_cast<int>(m_rounds.size());
    m_rounds.push_back({standing(), refuted.means});
    std::vector<std::pair<int, int>> byLength;
    std::vector<NumberSet> premises;
    const std::size_t first = m_refutations.size();
    refuted.candidates.forEach([&](int candidate) {
        const Supposition inner = innerOf(candidate, round);
        m_refutations.push_back({candidate, round, inner.length()});
        byLength.emplace_back(m_refutations.back().length, static_cast<int>(premises.size()));
        premises.push_back(inner.proof().borrowed);
    });
    // The shortest go first, and each is followed at once, so that few of the long ones are needed.
    std::ranges::sort(byLength);
    for (const auto &[length, index] : byLength) {
        const int candidate = m_refutations[first + index].candidate;
        if (!fails() && standing().alive.contains(candidate))
            m_outer.refute(candidate, premises[index]);
    }
}

void NestedProof::measure()
{
    const NumberSet used = m_outer.proof().falsehoods;
    Means hardest = Means::Chain;
    m_length = m_outer.length();
    for (const Refutation &each : m_refutations) {
        if (used.contains(each.candidate) && m_outer.isRefuted(each.candidate)) {
            m_length += each.length;
            hardest = std::max(hardest, m_rounds[each.round].means);
        }
    }
    constexpr int tenthsPerMeans = 5;
    const int nestedRating = baseRating(technique()) + tenthsPerMeans * static_cast<int>(hardest);
    m_rating = (m_rounds.empty() ? patternChainRating : nestedRating) + lengthRating(m_length);
}

Step NestedProof::step() const
{
    const LinkGraph &graph = m_net.graph();
    Step step = makeStep(technique());
    step.rating = m_rating;
    step.form = Form::Contradiction;
    step.otherCells = {graph[m_outer.torn()].cell};
    step.otherDigits = {graph[m_outer.torn()].digit};
    step.eliminations = {graph[m_outer.supposed()]};
    std::vector<Claim> claims;
    m_outer.proof(&claims);
    int inners = 0;
    for (const Claim claim : claims) {
        if (claim == claimOf(m_outer.supposed(), true))
            continue;
        const int candidate = candidateOf(claim);
        if (affirms(claim) || !m_outer.isRefuted(candidate)) {
            step.links.push_back(m_outer.linkTo(claim));
            continue;
        }
        const Supposition inner =
            innerOf(candidate, std::ranges::find(m_refutations, candidate, &Refutation::candidate)->round);
        std::vector<Claim> innerClaims;
        inner.proof(&innerClaims);
        ++inners;
        for (const Claim each : innerClaims) {
            if (each != claimOf(candidate, true))
                step.links.emplace_back(inner.linkTo(each)).inner = inners;
        }
    }
    markLinks(step);
    return step;
}

} // namespace nonet::detail

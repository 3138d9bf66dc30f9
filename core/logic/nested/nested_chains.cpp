#include "logic/nested/nested_chains.h"

#include "logic/nested/nested_proof.h"
#include "logic/rungs.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// Hands `visit` each supposition that fails, until it returns false. Inner suppositions start with the means
/// `most`, which grow until there is one.
void forEachFailure(Refuter &refuter, Means &most, const std::function<bool(const NestedProof &)> &visit)
{
    // What a plain forcing chain refutes would otherwise turn up inside the proofs of unrelated candidates.
    const Standing &start = refuter.net().start();
    const NumberSet plain = refuter.simplest(start, Means::Patterns).candidates;
    while (true) {
        bool found = false;
        NumberSet untried = plain.empty() ? start.alive : plain;
        for (int candidate = 0; (candidate = untried.first()) >= 0;) {
            const NestedProof proof(refuter, candidate, most);
            if (!refuter.mayGoOn() || (proof.fails() && !visit(proof)))
                return;
            found = found || proof.fails();
            untried.erase(candidate);
            if (!proof.fails())
                untried -= proof.standing().truths; // They lead to no more than this did.
        }
        if (found || most == Means::Patterns)
            return;
        most = static_cast<Means>(static_cast<int>(most) + 1);
    }
}

} // namespace

void findNestedChains(Search &search)
{
    const std::optional<ChainNet> net = ChainNet::of(search.board);
    if (!net)
        return;
    std::int64_t workLeft = Refuter::budget;
    Refuter refuter(*net, workLeft, search.cancel());
    Means most = Means::Chain;
    forEachFailure(refuter, most, [&search](const NestedProof &proof) {
        if (search.wants(proof.technique()) && search.improves(proof.rating(), proof.length()))
            search.offer(proof.step(), proof.length());
        return !search.done();
    });
}

std::optional<Step> NestedChains::next(const Candidates &board, const CancelToken &cancel)
{
    if (board.emptyCells().empty() || m_workLeft <= 0 || board.isBroken())
        return std::nullopt;
    const std::optional<ChainNet> net = ChainNet::of(board);
    if (!net)
        return std::nullopt;
    Refuter refuter(*net, m_workLeft, cancel);
    if (std::optional<Step> step = followLeads(board, refuter))
        return step;
    search(refuter);
    return followLeads(board, refuter);
}

std::optional<Step> NestedChains::stepOrChain(const Candidates &board, Uniqueness uniqueness,
                                              const CancelToken &cancel)
{
    std::optional<Step> step = stepOfRungs(board, uniqueness, cancel);
    return step || uniqueness == Uniqueness::Unknown ? step : next(board, cancel);
}

void NestedChains::search(Refuter &refuter)
{
    forEachFailure(refuter, m_most, [&](const NestedProof &proof) {
        m_leads.push_back({proof.rating(), proof.length(), refuter.net().graph()[proof.supposed()]});
        return true;
    });
    // A search that was cut short may have missed the simplest, and a rating from it would be no lower bound.
    if (!refuter.mayGoOn())
        m_leads.clear();
    if (m_leads.empty())
        return;
    std::ranges::sort(m_leads, std::greater());
    m_ceiling = std::max(m_ceiling, m_leads.back().rating);
    std::erase_if(m_leads, [this](const Lead &lead) { return lead.rating > m_ceiling; });
}

std::optional<Step> NestedChains::followLeads(const Candidates &board, Refuter &refuter)
{
    while (!m_leads.empty()) {
        const Candidate candidate = m_leads.back().candidate;
        m_leads.pop_back();
        if (!board.contains(candidate))
            continue;
        const NestedProof proof(refuter, refuter.net().graph().numberOf(candidate), m_most);
        if (proof.fails() && proof.rating() <= m_ceiling)
            return proof.step();
    }
    return std::nullopt;
}

} // namespace nonet::detail

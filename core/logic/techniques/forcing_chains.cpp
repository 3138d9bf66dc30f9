#include "logic/implications.h"
#include "logic/nested/forcing_sieve.h"
#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// Supposes each candidate in turn, and looks for contradictions and for what all cases agree on.
class Forcer
{
public:
    Forcer(Search &search, Reasoning reasoning, int rating)
        : m_search(search)
        , m_graph(search.board)
        , m_reasoning(reasoning)
        , m_rating(rating)
    {}

    void run()
    {
        // More than any 9x9 has. Time and memory grow with the square of this.
        constexpr int mostCandidates = 1000;
        if (m_graph.size() > mostCandidates)
            return;
        const ForcingSieve sieve(m_search.board, m_reasoning);
        m_ifTrue.resize(m_graph.size());
        for (int candidate = 0; candidate < m_graph.size() && !m_search.done(); ++candidate) {
            if (m_reasoning != Reasoning::Static && sieve.mayFail(claimOf(candidate, true)))
                offerContradiction(ifTrue(candidate));
            if (m_reasoning != Reasoning::Static && sieve.mayFail(claimOf(candidate, false)))
                offerContradiction(suppose(candidate, false));
        }
        for (int group = 0; group < m_graph.groupCount() && !m_search.done(); ++group) {
            if (m_reasoning != Reasoning::OneDigit && sieve.mayAgree(group))
                offerCases(group);
        }
    }

private:
    const Implications &ifTrue(int candidate)
    {
        std::optional<Implications> &kept = m_ifTrue[candidate];
        return kept ? *kept : kept.emplace(suppose(candidate, true));
    }

    Implications suppose(int candidate, bool holds) const
    {
        return {m_search.board, m_graph, m_reasoning, claimOf(candidate, holds)};
    }

    /// Whether a chain of `length` claims could be kept.
    bool improves(int length) const { return m_search.improves(m_rating + lengthRating(length), length); }

    void offer(Step &step, Claim conclusion, int length)
    {
        step.rating = m_rating + lengthRating(length);
        (affirms(conclusion) ? step.placements : step.eliminations)
            .push_back(m_graph[candidateOf(conclusion)]);
        markLinks(step);
        m_search.offer(std::move(step), length);
    }

    void offerContradiction(const Implications &implications)
    {
        if (!implications.contradiction())
            return;
        const int torn = *implications.contradiction();
        const Claim on = claimOf(torn, true);
        const Claim off = claimOf(torn, false);
        if (!improves(implications.depth(on) + implications.depth(off)))
            return;
        const int length = implications.proofSize(on) + implications.proofSize(off);
        if (!improves(length))
            return;
        Step step =
            makeStep(m_reasoning == Reasoning::OneDigit ? Technique::Nishio : Technique::DynamicForcingChain);
        step.form = Form::Contradiction;
        step.otherCells = {m_graph[torn].cell};
        step.otherDigits = {m_graph[torn].digit};
        implications.addProof(step, {on, off}, 0);
        const Claim supposition = implications.claims().front();
        offer(step, claimOf(candidateOf(supposition), !affirms(supposition)), length);
    }

    void offerCases(int group)
    {
        const auto cases = m_graph.members(group);
        Technique technique = Technique::DynamicForcingChain;
        if (m_reasoning == Reasoning::Static)
            technique = m_graph.houseOf(group) == noHouse ? Technique::CellForcingChain
                                                          : Technique::RegionForcingChain;
        // Two static cases are an ordinary chain.
        if (cases.size() < (m_reasoning == Reasoning::Static ? 3U : 2U) || !m_search.wants(technique))
            return;
        for (const Claim goal : ifTrue(cases.front()).claims()) {
            const auto leadsThere = [&](int member) { return ifTrue(member).depth(goal) > 1; };
            if (std::ranges::all_of(cases, leadsThere))
                offerCommonGoal(technique, group, goal);
        }
    }

    void offerCommonGoal(Technique technique, int group, Claim goal)
    {
        const auto cases = m_graph.members(group);
        int length = 0;
        for (const auto measure : {&Implications::depth, &Implications::proofSize}) {
            length = 0;
            for (const int member : cases)
                length += (ifTrue(member).*measure)(goal);
            if (!improves(length))
                return;
        }
        Step step = makeStep(technique);
        step.form = Form::Cases;
        if (m_graph.houseOf(group) != noHouse)
            step.houses = {m_graph.houseOf(group)};
        int branch = 0;
        for (const int member : cases) {
            step.otherCells.insert(m_graph[member].cell);
            step.otherDigits.insert(m_graph[member].digit);
            ifTrue(member).addProof(step, {goal}, branch++);
        }
        offer(step, goal, length);
    }

    Search &m_search;
    LinkGraph m_graph;
    Reasoning m_reasoning;
    int m_rating;
    std::vector<std::optional<Implications>> m_ifTrue;
};

} // namespace

void findNishio(Search &search)
{
    Forcer(search, Reasoning::OneDigit, baseRating(Technique::Nishio)).run();
}

void findStaticForcingChains(Search &search)
{
    Forcer(search, Reasoning::Static, baseRating(Technique::CellForcingChain)).run();
}

void findDynamicForcingChains(Search &search, bool withPatterns)
{
    if (withPatterns)
        Forcer(search, Reasoning::WithPatterns, patternChainRating).run();
    else
        Forcer(search, Reasoning::Dynamic, baseRating(Technique::DynamicForcingChain)).run();
}

} // namespace nonet::detail

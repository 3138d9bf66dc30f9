#include "logic/node_graph.h"
#include "logic/shortlist.h"
#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// Finds the chains or loops that are shortest by way of a group, or of an almost locked set.
class GroupedChainFinder
{
public:
    GroupedChainFinder(Search &search, Technique technique)
        : m_search(search)
        , m_board(search.board)
        , m_technique(technique)
        , m_withSets(technique == Technique::AlsAic || technique == Technique::AlsLoop)
        , m_loops(technique == Technique::GroupedLoop || technique == Technique::AlsLoop)
        , m_graph(m_board, m_withSets ? NodeGraph::Kind::GroupsAndSets : NodeGraph::Kind::Groups)
        , m_walk(m_graph)
        , m_shortlist(search)
    {}

    void run()
    {
        for (m_start = 0; m_start < m_graph.size() && m_shortlist.spend(2 * std::int64_t{m_graph.size()});
             ++m_start) {
            m_walk.startFrom(m_start, false);
            while (!m_walk.reached().empty() && isWorthwhile(m_walk.links() + 2)) {
                m_shortlist.spend(2 * std::int64_t{m_walk.advance()});
                for (const int end : m_walk.reached()) {
                    if (m_walk.links() > 1 && m_start <= end)
                        conclude(end);
                }
                m_shortlist.spend(2 * std::int64_t{m_walk.advance()});
            }
        }
        m_shortlist.offerAll();
    }

private:
    using Hop = NodeGraph::Hop;
    using Vertex = NodeGraph::Vertex;

    int ratingOf(int length) const { return baseRating(m_technique) + lengthRating(length); }
    bool isWorthwhile(int length) const { return m_search.improves(ratingOf(length), length); }

    /// What conflicts with both of two statements, one of which is true.
    void eliminateBetween(std::vector<Candidate> &victims, const Vertex &a, const Vertex &b) const
    {
        if (a.digit == b.digit) {
            for (const Cell cell : a.seen & b.seen)
                victims.push_back({cell, a.digit});
            return;
        }
        if (!a.isGroup && a.cells == b.cells) {
            for (const Digit digit : m_board[a.cells.first()] - DigitSet{a.digit, b.digit})
                victims.push_back({a.cells.first(), digit});
        }
        if (!a.isGroup && b.seen.intersects(a.cells))
            victims.push_back({a.cells.first(), b.digit});
        if (!b.isGroup && a.seen.intersects(b.cells))
            victims.push_back({b.cells.first(), a.digit});
    }

    /// Each link of a loop has exactly one true end. So a set lacks one of its two digits, and has all
    /// others.
    void eliminateRound(Step &step, std::span<const Hop *const> hops) const
    {
        int from = m_start;
        bool strong = true;
        for (const Hop *hop : hops) {
            if (!strong) {
                eliminateBetween(step.eliminations, m_graph[from], m_graph[hop->to]);
            } else if (hop->set != NodeGraph::noSet) {
                const DigitSet ends{m_graph[from].digit, m_graph[hop->to].digit};
                for (const Digit digit : m_graph.sets()[hop->set].digits - ends)
                    eliminate(step, m_board, m_graph[m_graph.placesIn(hop->set, digit)].seen, {digit});
            }
            from = hop->to;
            strong = !strong;
        }
    }

    /// A chain that crosses itself cannot be drawn, and seldom needs to.
    bool crossesItself(std::span<const Hop *const> hops) const
    {
        std::array<CellSet, maxSize> used{};
        used[m_graph[m_start].digit - 1] = m_graph[m_start].cells;
        for (const Hop *hop : hops.first(hops.size() - (hops.back()->to == m_start ? 1 : 0))) {
            const Vertex &vertex = m_graph[hop->to];
            if (used[vertex.digit - 1].intersects(vertex.cells))
                return true;
            used[vertex.digit - 1] |= vertex.cells;
        }
        return false;
    }

    void conclude(int end)
    {
        const NodeWalk::Arrival &arrival = m_walk.arrival(end);
        const int length = m_walk.links() + 1 + arrival.burden;
        const Vertex &first = m_graph[m_start];
        const Vertex &last = m_graph[end];
        if (!(m_withSets ? arrival.usesSet : arrival.burden > 0) || !isWorthwhile(length))
            return;
        m_shortlist.spend(20);
        if (m_loops) {
            const bool closes =
                first.digit == last.digit
                    ? first.seen.containsAll(last.cells)
                    : !first.isGroup && !last.isGroup && std::ranges::count(last.weak, m_start, &Hop::to) > 0;
            if (closes)
                offer({.form = Form::Ring}, end, length);
        } else if (end == m_start) {
            if (!first.isGroup)
                offer({.form = Form::Contradiction, .placements = {{first.cells.first(), first.digit}}}, end,
                      length - 1);
        } else {
            std::vector<Candidate> victims;
            eliminateBetween(victims, first, last);
            if (!victims.empty())
                offer({.eliminations = std::move(victims)}, end, length);
        }
    }

    void offer(Step step, int end, int length)
    {
        m_shortlist.spend(500);
        step.technique = m_technique;
        step.rating = ratingOf(length);
        const Hop closing{.to = m_start};
        std::vector<const Hop *> hops = m_walk.hopsTo(end);
        if (m_loops) {
            hops.push_back(&closing);
            eliminateRound(step, hops);
        }
        if (!m_shortlist.wants(step, length) || crossesItself(hops))
            return;
        int from = m_start;
        for (const Hop *hop : hops) {
            m_graph.addLink(step, from, step.links.size() % 2 == 1, *hop);
            from = hop->to;
        }
        markLinksAndSets(step, m_board);
        m_shortlist.add(std::move(step), length);
    }

    Search &m_search;
    const Candidates &m_board;
    Technique m_technique;
    bool m_withSets;
    bool m_loops;
    NodeGraph m_graph;
    NodeWalk m_walk;
    Shortlist m_shortlist;
    int m_start = 0;
};

} // namespace

void findGroupedChains(Search &search, Technique technique)
{
    GroupedChainFinder(search, technique).run();
}

} // namespace nonet::detail

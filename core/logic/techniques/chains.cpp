#include "board/rules.h"
#include "logic/link_graph.h"
#include "logic/techniques/techniques.h"

namespace nonet::detail {
namespace {

/// Finds the shortest alternating chain between every two candidates, breadth first.
/// An X-chain keeps to one digit; an XY-chain has its strong links in cells and its weak ones in houses.
class ChainFinder
{
public:
    ChainFinder(Search &search, const LinkGraph &graph, Technique kind, int lowest, int highest)
        : m_search(search)
        , m_board(search.board)
        , m_graph(graph)
        , m_kind(kind)
        , m_lowest(lowest)
        , m_highest(highest)
        , m_strong(graph.size())
    {
        for (int group = 0; group < graph.groupCount(); ++group) {
            const auto members = graph.members(group);
            const bool inCell = graph.houseOf(group) == noHouse;
            if (members.size() != 2 || kind == (inCell ? Technique::XChain : Technique::XyChain))
                continue;
            m_strong[members[0]].push_back({members[1], graph.houseOf(group)});
            m_strong[members[1]].push_back({members[0], graph.houseOf(group)});
        }
    }

    void run()
    {
        for (int start = 0; start < m_graph.size() && !m_search.done(); ++start) {
            if (!m_strong[start].empty())
                searchFrom(start);
        }
    }

private:
    static constexpr int unreached = -1;

    struct Hop {
        int candidate = unreached;
        int house = noHouse;
    };

    int loopRating(int nodes) const
    {
        return baseRating(m_kind == Technique::Aic ? m_kind : Technique::ContinuousLoop)
               + lengthRating(nodes);
    }

    bool worthwhile(int rating, int nodes) const
    {
        return rating <= m_highest && m_search.improves(rating, nodes);
    }

    void searchFrom(int start)
    {
        m_trueBy.assign(m_graph.size(), {});
        m_falseBy.assign(m_graph.size(), unreached);
        m_falseBy[start] = start;
        m_turnedFalse = {start};
        for (int nodes = 2; !m_turnedFalse.empty() && worthwhile(loopRating(nodes), nodes); nodes += 2) {
            m_turnedTrue.clear();
            for (const int from : m_turnedFalse)
                followStrongLinks(from);
            m_turnedFalse.clear();
            for (const int end : m_turnedTrue) {
                if (nodes > 2 && start <= end)
                    conclude(start, end, nodes);
                followWeakLinks(end);
            }
        }
    }

    void followStrongLinks(int from)
    {
        for (const Hop &hop : m_strong[from]) {
            if (m_trueBy[hop.candidate].candidate == unreached) {
                m_trueBy[hop.candidate] = {from, hop.house};
                m_turnedTrue.push_back(hop.candidate);
            }
        }
    }

    void followWeakLinks(int from)
    {
        for (const int group : m_graph.groupsOf(from).subspan(m_kind == Technique::Aic ? 0 : 1)) {
            for (const int to : m_graph.members(group))
                turnFalse(from, to);
        }
        const Candidate on = m_graph[from];
        const DigitSet followed =
            m_kind == Technique::Aic ? m_search.geometry.digits() : DigitSet::of(on.digit);
        m_search.geometry.rules().forEachExcluded(
            on.cell, on.digit, [&](Cell other, DigitSet digits, int /*constraint*/) {
                for (const Digit digit : m_board[other] & digits & followed)
                    turnFalse(from, m_graph.numberOf({other, digit}));
            });
    }

    void turnFalse(int from, int to)
    {
        if (to != from && m_falseBy[to] == unreached && !m_strong[to].empty()) {
            m_falseBy[to] = from;
            m_turnedFalse.push_back(to);
        }
    }

    /// Eliminates what conflicts with both of two candidates, one of which is true.
    void eliminateBetween(Step &step, Candidate a, Candidate b) const
    {
        const Geometry &geometry = m_search.geometry;
        if (a.digit == b.digit) {
            const CellSet seeBoth = geometry.peerSet(a.cell) & geometry.peerSet(b.cell);
            eliminate(step, m_board, seeBoth & m_board.cellsWith(a.digit), {a.digit});
        } else if (a.cell == b.cell) {
            eliminate(step, m_board, {a.cell}, m_board[a.cell] - DigitSet{a.digit, b.digit});
        } else if (geometry.peerSet(a.cell).contains(b.cell)) {
            eliminate(step, m_board, {a.cell}, {b.digit});
            eliminate(step, m_board, {b.cell}, {a.digit});
        }
    }

    void conclude(int start, int end, int nodes)
    {
        if (start == end) {
            // It ties with a chain that eliminates a rival of this candidate, and achieves more.
            if (m_search.wants(m_kind))
                offer(m_kind, baseRating(m_kind) + lengthRating(nodes), start, end, nodes - 1);
            return;
        }
        const Candidate first = m_graph[start];
        const Candidate last = m_graph[end];
        const bool sameDigit = first.digit == last.digit;
        const bool seen = m_search.geometry.peerSet(first.cell).contains(last.cell);
        if (!sameDigit && (m_kind != Technique::Aic || (!seen && first.cell != last.cell)))
            return;
        if (sameDigit == seen && m_search.wants(Technique::ContinuousLoop))
            offer(Technique::ContinuousLoop, loopRating(nodes), start, end, nodes);
        // The scale counts the eliminated candidate at both ends of an open chain.
        if (m_search.wants(m_kind))
            offer(m_kind, baseRating(m_kind) + lengthRating(nodes + 2), start, end, nodes + 2);
    }

    void offer(Technique technique, int rating, int start, int end, int length)
    {
        if (rating < m_lowest || !worthwhile(rating, length))
            return;
        const bool loop = technique == Technique::ContinuousLoop;
        Step step{.technique = technique, .rating = rating, .form = loop ? Form::Ring : Form::Plain};
        if (start == end) {
            step.form = Form::Contradiction;
            step.placements = {m_graph[start]};
        } else {
            eliminateBetween(step, m_graph[start], m_graph[end]);
        }
        for (int off = m_trueBy[end].candidate; loop && off != start;
             off = m_trueBy[m_falseBy[off]].candidate)
            eliminateBetween(step, m_graph[off], m_graph[m_falseBy[off]]);
        if (step.eliminations.empty() && step.placements.empty())
            return;

        std::vector<Node> nodes;
        std::vector<int> houses;
        for (int on = end, off = unreached; off != start; on = m_falseBy[off]) {
            off = m_trueBy[on].candidate;
            houses.insert(houses.begin(), m_trueBy[on].house);
            nodes.insert(nodes.begin(), {m_graph.node(off), m_graph.node(on)});
        }
        const std::size_t distinct = nodes.size() - step.placements.size();
        if (loop)
            nodes.push_back(nodes.front());
        addChain(step, m_search.geometry, std::move(nodes), houses);
        markLinks(step);
        // A chain that crosses itself holds a shorter argument.
        if (step.marks.size() == distinct)
            m_search.offer(std::move(step), length);
    }

    Search &m_search;
    const Candidates &m_board;
    const LinkGraph &m_graph;
    Technique m_kind;
    int m_lowest;
    int m_highest;
    std::vector<std::vector<Hop>> m_strong;
    std::vector<Hop> m_trueBy;
    std::vector<int> m_falseBy;
    std::vector<int> m_turnedTrue;
    std::vector<int> m_turnedFalse;
};

} // namespace

void findChains(Search &search, int lowest, int highest)
{
    const LinkGraph graph(search.board);
    for (const Technique kind : {Technique::XChain, Technique::XyChain, Technique::Aic}) {
        if (search.wants(kind) || search.wants(Technique::ContinuousLoop))
            ChainFinder(search, graph, kind, lowest, highest).run();
    }
}

} // namespace nonet::detail

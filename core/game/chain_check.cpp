#include <nonet/game/chain_check.h>

#include "game/link_judge.h"

#include <nonet/game/tutor.h>

#include <algorithm>
#include <utility>

namespace nonet {
namespace {

/// Sound links as a graph, whose nodes are numbered as they are met.
class DrawnGraph
{
public:
    DrawnGraph(std::span<const DrawnLink> links, detail::LinkJudge &judge)
        : m_judge(judge)
    {
        for (const DrawnLink &link : links) {
            const int from = numberOf(link.from);
            const int to = numberOf(link.to);
            const bool weak = !link.strong || judge.isWeak(link.from, link.to);
            m_edges[from].push_back({to, link.strong, weak});
            m_edges[to].push_back({from, link.strong, weak});
        }
    }

    /// Sets the chain, or the gap in it.
    void read(ChainCheck &check) const
    {
        if (std::ranges::any_of(m_edges, [](const auto &edges) { return edges.size() > 2; }))
            return;
        const auto end = std::ranges::find(m_edges, 1U, [](const auto &edges) { return edges.size(); });
        const bool isRing = end == m_edges.end();
        const int linkCount = size() - (isRing ? 0 : 1);
        if (!isInOnePiece())
            return;
        std::vector<Link> longest;
        for (const bool holds : {false, true}) {
            for (int start = 0; start < size(); ++start) {
                if (!isRing && m_edges[start].size() != 1)
                    continue;
                for (const Edge &edge : m_edges[start]) {
                    std::vector<Link> walked = walk(start, edge, holds, linkCount);
                    if (walked.size() > longest.size())
                        longest = std::move(walked);
                }
            }
        }
        if (std::ssize(longest) < linkCount) {
            check.gap = CellDigits{longest.back().to.cells, {longest.back().to.digit}};
            return;
        }
        check.isLoop = isRing && linkCount % 2 == 0;
        check.chain = std::move(longest);
    }

    /// Whatever a false node makes true, one of the two holds, and a node that denies itself is false.
    void conclude(std::vector<Candidate> &placements, detail::CandidateSet &victims) const
    {
        std::vector<detail::CandidateSet> excluded;
        excluded.reserve(m_nodes.size());
        for (const CellDigits &node : m_nodes)
            excluded.push_back(m_judge.excludedBy(node));
        for (int node = 0; node < size(); ++node) {
            const CellDigits &spot = m_nodes[node];
            if (followFrom(node, true)[stateOf(node, false)])
                victims[spot.digits.first() - 1] |= spot.cells;
            const std::vector<bool> reached = followFrom(node, false);
            if (reached[stateOf(node, true)] && spot.cells.count() == 1)
                placements.push_back({spot.cells.first(), spot.digits.first()});
            for (int other = node; other < size(); ++other) {
                for (int index = 0; reached[stateOf(other, true)] && index < maxSize; ++index)
                    victims[index] |= excluded[node][index] & excluded[other][index];
            }
        }
    }

private:
    struct Edge {
        int to;
        bool strong;
        bool weak;

        bool leadsOnFrom(bool holds) const { return holds ? weak : strong; }
    };

    static int stateOf(int node, bool holds) { return 2 * node + (holds ? 1 : 0); }
    int size() const { return static_cast<int>(m_nodes.size()); }

    int numberOf(const CellDigits &spot)
    {
        const auto number = static_cast<int>(std::ranges::find(m_nodes, spot) - m_nodes.begin());
        if (number == size()) {
            m_nodes.push_back(spot);
            m_edges.emplace_back();
        }
        return number;
    }

    bool isInOnePiece() const
    {
        std::vector<int> found{0};
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const Edge &edge : m_edges[found[next]]) {
                if (std::ranges::count(found, edge.to) == 0)
                    found.push_back(edge.to);
            }
        }
        return std::ssize(found) == size();
    }

    /// Along a line or a ring, for as long as the links alternate.
    std::vector<Link> walk(int node, Edge edge, bool holds, int most) const
    {
        const auto stated = [this](int number, bool truth) {
            return Node{m_nodes[number].cells, m_nodes[number].digits.first(), truth};
        };
        std::vector<Link> links;
        for (; std::ssize(links) < most && edge.leadsOnFrom(holds); holds = !holds) {
            Link &link = links.emplace_back();
            link.from = stated(node, holds);
            link.to = stated(edge.to, !holds);
            const std::vector<Edge> &onward = m_edges[edge.to];
            const int previous = std::exchange(node, edge.to);
            edge = onward.front().to == previous ? onward.back() : onward.front();
        }
        return links;
    }

    /// By stateOf(): what follows from supposing that the node holds, or that it does not.
    std::vector<bool> followFrom(int start, bool supposed) const
    {
        std::vector<bool> reached(2 * m_nodes.size());
        std::vector<std::pair<int, bool>> open{{start, supposed}};
        while (!open.empty()) {
            const auto [node, holds] = open.back();
            open.pop_back();
            for (const Edge &edge : m_edges[node]) {
                if (edge.leadsOnFrom(holds) && !reached[stateOf(edge.to, !holds)]) {
                    reached[stateOf(edge.to, !holds)] = true;
                    open.emplace_back(edge.to, !holds);
                }
            }
        }
        return reached;
    }

    detail::LinkJudge &m_judge;
    std::vector<CellDigits> m_nodes;
    std::vector<std::vector<Edge>> m_edges;
};

/// Lists the victims that the placements leave, and says whether the board can bear it all.
bool settleConclusions(Candidates board, const detail::CandidateSet &victims, ChainCheck &check)
{
    for (const Candidate placement : check.placements) {
        if (!board.contains(placement) || victims[placement.digit - 1].contains(placement.cell))
            return false;
        board.place(placement);
    }
    for (const Cell cell : board.emptyCells()) {
        for (const Digit digit : board[cell]) {
            if (victims[digit - 1].contains(cell)) {
                check.eliminations.push_back({cell, digit});
                board.remove({cell, digit});
            }
        }
    }
    return !board.isBroken();
}

} // namespace

ChainCheck checkChain(const Candidates &board, std::span<const DrawnLink> links)
{
    ChainCheck check;
    if (links.empty())
        return check;
    check.contradicts = board.isBroken();
    if (check.contradicts)
        return check;
    detail::LinkJudge judge(board);
    for (const DrawnLink &link : links) {
        if (const std::optional<FaultyLink> fault = judge.faultOf(link))
            check.faults.push_back(*fault);
    }
    if (!check.faults.empty())
        return check;

    const DrawnGraph graph(links, judge);
    graph.read(check);
    detail::CandidateSet victims{};
    graph.conclude(check.placements, victims);
    check.contradicts = !settleConclusions(board, victims, check);
    if (check.contradicts) {
        check.placements.clear();
        check.eliminations.clear();
    }
    return check;
}

bool applyChain(Game &game, const ChainCheck &check)
{
    if (check.placements.empty() && check.eliminations.empty())
        return false;
    Hint hint;
    hint.kind = HintKind::Step;
    hint.candidates = candidatesOf(game.position());
    hint.step.placements = check.placements;
    hint.step.eliminations = check.eliminations;
    Game after = game;
    after.adopt(applyHint(game.position(), hint));
    Annotations links = annotationsOf(game.annotations(), Subject::Kind::Link);
    for (auto &[subject, value] : links)
        value = 0;
    return game.editAndAnnotate(after.allMarks(), links);
}

} // namespace nonet

#include "logic/link_graph.h"
#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// The candidates that strong links of either kind connect to one, in two colours.
class Medusa
{
public:
    Medusa(const Candidates &board, const LinkGraph &graph, int start)
        : m_board(board)
        , m_graph(graph)
        , m_members{start}
    {
        paint(start, true);
        std::size_t next = 0;
        while (next < m_members.size()) {
            const int from = m_members[next++];
            for (const int group : graph.groupsOf(from)) {
                if (const std::span<const int> ends = graph.members(group); ends.size() == 2)
                    follow(from, ends[0] + ends[1] - from, graph.houseOf(group));
            }
        }
    }

    const std::vector<int> &members() const { return m_members; }

    /// Anything smaller, or on one digit, goes by another name.
    bool deservesTheName() const
    {
        constexpr int fewestLinks = 5;
        const auto inCells = std::ranges::count(m_step.links, noHouse, &Link::house);
        return std::ssize(m_step.links) >= fewestLinks && inCells > 0 && inCells < std::ssize(m_step.links);
    }

    /// The step that removes the first colour, if that breaks a cell or a house.
    std::optional<Step> contradiction() const
    {
        Step step = started();
        for (int group = 0; group < m_graph.groupCount() && step.otherCells.empty(); ++group)
            blameRepeat(group, step);
        for (const Cell cell : m_board.emptyCells() - step.cells) {
            const auto isLost = [&](Digit digit) { return opposes(true, {cell, digit}); };
            bool emptied = step.otherCells.empty() && !m_board[cell].empty();
            for (const Digit digit : m_board[cell])
                emptied = emptied && isLost(digit);
            if (emptied)
                step.otherCells = {cell};
        }
        if (step.otherCells.empty())
            return std::nullopt;
        step.form = Form::Contradiction;
        for (const int member : m_members) {
            if (has(true, m_graph[member]))
                step.eliminations.push_back(m_graph[member]);
        }
        return step;
    }

    /// The step that removes what conflicts with both colours.
    Step trap() const
    {
        Step step = started();
        for (int number = 0; number < m_graph.size(); ++number) {
            const Candidate each = m_graph[number];
            if (!has(true, each) && !has(false, each) && opposes(true, each) && opposes(false, each))
                step.eliminations.push_back(each);
        }
        return step;
    }

private:
    struct Colour {
        std::array<DigitSet, maxCells> digitsIn{};
        std::array<CellSet, maxSize> seenBy{};
    };

    const Colour &colour(bool first) const { return first ? m_first : m_second; }
    bool has(bool first, Candidate each) const
    {
        return colour(first).digitsIn[each.cell].contains(each.digit);
    }
    bool opposes(bool first, Candidate each) const
    {
        return !colour(first).digitsIn[each.cell].empty()
               || colour(first).seenBy[each.digit - 1].contains(each.cell);
    }

    void paint(int number, bool first)
    {
        const auto [cell, digit] = m_graph[number];
        Colour &painted = first ? m_first : m_second;
        painted.digitsIn[cell].insert(digit);
        painted.seenBy[digit - 1] |= m_board.geometry().peerSet(cell);
    }

    void follow(int from, int to, int house)
    {
        if (has(true, m_graph[to]) || has(false, m_graph[to]))
            return;
        const bool first = has(true, m_graph[from]);
        paint(to, !first);
        m_members.push_back(to);
        m_step.links.push_back(
            {.from = m_graph.node(from, first), .to = m_graph.node(to, !first), .house = house});
    }

    Step started() const
    {
        Step step = m_step;
        markLinks(step);
        step.rating += lengthRating(static_cast<int>(m_members.size()) / 2);
        return step;
    }

    void blameRepeat(int group, Step &step) const
    {
        CellSet cells;
        DigitSet digits;
        for (const int member : m_graph.members(group)) {
            if (has(true, m_graph[member])) {
                cells.insert(m_graph[member].cell);
                digits.insert(m_graph[member].digit);
            }
        }
        if (cells.count() + digits.count() <= 2)
            return;
        step.otherCells = cells;
        step.otherDigits = digits;
        if (m_graph.houseOf(group) != noHouse)
            step.houses = {m_graph.houseOf(group)};
    }

    const Candidates &m_board;
    const LinkGraph &m_graph;
    std::vector<int> m_members;
    Colour m_first;
    Colour m_second;
    Step m_step = makeStep(Technique::Medusa);
};

} // namespace

void findMedusas(Search &search)
{
    const LinkGraph graph(search.board);
    std::vector<bool> coloured(graph.size());
    for (int start = 0; start < graph.size() && !search.done(); ++start) {
        if (coloured[start])
            continue;
        const Medusa medusa(search.board, graph, start);
        for (const int member : medusa.members())
            coloured[member] = true;
        if (!medusa.deservesTheName())
            continue;
        std::optional<Step> step = medusa.contradiction();
        if (!step)
            step = Medusa(search.board, graph, medusa.members()[1]).contradiction();
        search.offer(step ? std::move(*step) : medusa.trap(), static_cast<int>(medusa.members().size()));
    }
}

} // namespace nonet::detail

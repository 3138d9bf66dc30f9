#include "logic/node_graph.h"

#include "board/rules.h"

#include <algorithm>

namespace nonet::detail {

NodeGraph::NodeGraph(const Candidates &board, Kind kind)
    : m_board(board)
{
    if (kind != Kind::Sets) {
        linkCells();
        for (const House &house : board.geometry().houses())
            linkHouse(house);
    }
    if (kind != Kind::Groups)
        linkSets();
    linkEqualDigits();
    if (kind != Kind::Sets)
        linkOtherDigits();
}

int NodeGraph::numberOf(const CellSet &cells, Digit digit)
{
    for (const int number : m_byDigit[digit - 1]) {
        if (m_vertices[number].cells == cells)
            return number;
    }
    m_byDigit[digit - 1].push_back(size());
    m_vertices.push_back({cells, digit, cells.count() > 1, seeingAll(m_board, cells, digit), {}, {}, {}});
    return size() - 1;
}

/// Of two reasons for one link, the first is the plainer.
void NodeGraph::addStrong(int from, const Hop &hop)
{
    std::vector<Hop> &hops = m_vertices[from].strong;
    if (std::ranges::find(hops, hop.to, &Hop::to) == hops.end())
        hops.push_back(hop);
}

void NodeGraph::join(int first, int second, int house)
{
    addStrong(first, {second, house, noSet, m_vertices[second].isGroup ? 1 : 0});
    addStrong(second, {first, house, noSet, m_vertices[first].isGroup ? 1 : 0});
}

void NodeGraph::linkCells()
{
    for (const Cell cell : cellsWithCount(m_board, 2)) {
        const Digit low = m_board[cell].first();
        const int first = numberOf({cell}, low);
        join(first, numberOf({cell}, (m_board[cell] - DigitSet::of(low)).first()), noHouse);
    }
}

/// A digit's places make a strong link if they fall into two parts, each a cell or within one crossing.
void NodeGraph::linkHouse(const House &house)
{
    std::vector<CellSet> crossings;
    for (const Overlap &overlap : m_board.geometry().overlaps()) {
        if (overlap.first == house.index || overlap.second == house.index)
            crossings.push_back(overlap.cells);
    }
    const auto isOnePlace = [&](const CellSet &cells) {
        return cells.count() == 1 || std::ranges::any_of(crossings, [&](const CellSet &crossing) {
                   return crossing.containsAll(cells);
               });
    };
    for (const Digit digit : m_board.digitsIn(house.cellSet)) {
        const CellSet places = m_board.cellsWith(digit, house);
        const auto split = [&](const CellSet &part) {
            if (!part.empty() && part != places && isOnePlace(places - part)) {
                const int first = numberOf(part, digit);
                join(first, numberOf(places - part, digit), house.index);
            }
        };
        if (places.count() == 2)
            split({places.first()});
        for (const CellSet &crossing : crossings)
            split(places & crossing);
    }
}

NodeGraph::Hop NodeGraph::through(int set, Digit digit) const
{
    const int cells = m_sets[set].cells.count();
    return {placesIn(set, digit), cells > 1 ? m_sets[set].house : noHouse, set, cells - 1};
}

void NodeGraph::linkSets()
{
    m_sets = smallestSets(m_board);
    m_placesInSets.resize(m_sets.size());
    for (int set = 0; set < std::ssize(m_sets); ++set) {
        for (const Digit digit : m_sets[set].digits) {
            const int number = numberOf(m_sets[set].cells & m_board.cellsWith(digit), digit);
            m_placesInSets[set][digit - 1] = number;
            m_vertices[number].sets.push_back(set);
        }
        for (const Digit lost : m_sets[set].digits) {
            for (const Digit kept : m_sets[set].digits - DigitSet::of(lost))
                addStrong(placesIn(set, lost), through(set, kept));
        }
    }
}

void NodeGraph::linkEqualDigits()
{
    for (const std::vector<int> &numbers : m_byDigit) {
        for (const int from : numbers) {
            for (const int to : numbers) {
                if (m_vertices[from].seen.containsAll(m_vertices[to].cells))
                    m_vertices[from].weak.push_back({.to = to, .burden = m_vertices[to].isGroup ? 1 : 0});
            }
        }
    }
}

void NodeGraph::linkOtherDigits()
{
    std::vector<std::vector<int>> inCell(m_board.geometry().cellCount());
    for (int number = 0; number < size(); ++number) {
        if (!m_vertices[number].isGroup)
            inCell[m_vertices[number].cells.first()].push_back(number);
    }
    for (Vertex &from : m_vertices) {
        const auto exclude = [&](Cell cell, DigitSet digits, int /*constraint*/) {
            for (const int to : inCell[cell]) {
                if (m_vertices[to].digit != from.digit && digits.contains(m_vertices[to].digit))
                    from.weak.push_back({.to = to});
            }
        };
        if (from.isGroup)
            continue;
        exclude(from.cells.first(), m_board.geometry().digits(), noConstraint);
        m_board.geometry().rules().forEachExcluded(from.cells.first(), from.digit, exclude);
    }
}

void NodeGraph::addLink(Step &step, int from, bool holds, const Hop &hop) const
{
    Link link = linkBetween(m_board.geometry(), node(from, holds), node(hop.to, !holds), hop.house);
    // No one rule need keep a whole group from its rival.
    if (m_vertices[from].isGroup || m_vertices[hop.to].isGroup)
        link.constraint = noConstraint;
    if (hop.set != noSet) {
        step.sets.push_back(m_sets[hop.set].cells);
        if (step.sets.back().count() > 1)
            link.set = step.sets.back();
    }
    step.links.push_back(std::move(link));
}

void NodeWalk::startFrom(int start, bool holds)
{
    m_arrivals.assign(slot(m_graph.size(), false), {});
    m_arrivals[slot(start, holds)] = {.links = 0, .burden = m_graph[start].isGroup ? 1 : 0};
    m_reached = {start};
    m_links = 0;
    m_holds = holds;
}

int NodeWalk::advance()
{
    std::swap(m_before, m_reached);
    m_reached.clear();
    ++m_links;
    m_holds = !m_holds;
    int tried = 0;
    for (const int from : m_before) {
        const Arrival before = m_arrivals[slot(from, !m_holds)];
        const std::vector<NodeGraph::Hop> &hops = m_holds ? m_graph[from].strong : m_graph[from].weak;
        tried += static_cast<int>(hops.size());
        for (const NodeGraph::Hop &hop : hops) {
            Arrival &arrival = m_arrivals[slot(hop.to, m_holds)];
            const int burden = before.burden + hop.burden;
            if (arrival.links < 0)
                m_reached.push_back(hop.to);
            else if (arrival.links < m_links || arrival.burden <= burden)
                continue;
            arrival = {m_links, from, &hop, burden, before.usesSet || hop.set != NodeGraph::noSet};
        }
    }
    return tried;
}

std::vector<const NodeGraph::Hop *> NodeWalk::hopsTo(int number) const
{
    std::vector<const NodeGraph::Hop *> hops(m_links);
    bool holds = m_holds;
    for (int link = m_links - 1; link >= 0; --link, holds = !holds) {
        const Arrival &arrival = m_arrivals[slot(number, holds)];
        hops[link] = arrival.hop;
        number = arrival.from;
    }
    return hops;
}

void markLinksAndSets(Step &step, const Candidates &board)
{
    markLinks(step);
    for (const CellSet &set : step.sets) {
        step.cells |= set;
        for (const Cell cell : set) {
            for (const Digit digit : board[cell]) {
                if (std::ranges::count(step.marks, Candidate{cell, digit}, &Mark::candidate) == 0)
                    step.marks.push_back({{cell, digit}, Role::Pattern});
            }
        }
    }
}

} // namespace nonet::detail

#include "logic/link_graph.h"

#include <algorithm>

namespace nonet::detail {

LinkGraph::LinkGraph(const Candidates &board)
    : m_board(board)
{
    int candidates = 0;
    for (const Cell cell : board.emptyCells()) {
        candidates += board[cell].count();
        m_mostGroups = std::max(m_mostGroups, 1 + static_cast<int>(board.geometry().housesOf(cell).size()));
    }
    m_memberships.resize(candidates * m_mostGroups);
    m_membershipCounts.resize(candidates);
    const auto startGroup = [&](int house) {
        m_groups.push_back({house, static_cast<int>(m_members.size()), 0});
    };
    for (const Cell cell : board.emptyCells()) {
        m_firstOfCell[cell] = size();
        startGroup(noHouse);
        for (const Digit digit : board[cell]) {
            m_candidates.push_back({cell, digit});
            join(size() - 1);
        }
    }
    for (const House &house : board.geometry().houses()) {
        for (const Digit digit : board.digitsIn(house.cellSet)) {
            startGroup(house.index);
            for (const Cell cell : board.cellsWith(digit, house))
                join(numberOf({cell, digit}));
        }
    }
}

int LinkGraph::numberOf(Candidate candidate) const
{
    return m_firstOfCell[candidate.cell]
           + (m_board[candidate.cell] & DigitSet::upTo(candidate.digit - 1)).count();
}

void LinkGraph::join(int number)
{
    m_members.push_back(number);
    ++m_groups.back().count;
    m_memberships[number * m_mostGroups + m_membershipCounts[number]++] = groupCount() - 1;
}

} // namespace nonet::detail

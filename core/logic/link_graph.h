#pragma once

#include <nonet/logic/step.h>

namespace nonet::detail {

/// The candidates of a board, numbered from 0, and the groups of which exactly one is true:
/// a cell's digits, or a digit's places in a house. Chains walk these.
class LinkGraph
{
public:
    explicit LinkGraph(const Candidates &board);

    int size() const { return static_cast<int>(m_candidates.size()); }
    Candidate operator[](int number) const { return m_candidates[number]; }
    int numberOf(Candidate candidate) const;
    Node node(int number, bool holds = true) const
    {
        return {{m_candidates[number].cell}, m_candidates[number].digit, holds};
    }

    int groupCount() const { return static_cast<int>(m_groups.size()); }
    /// noHouse for a cell's digits.
    int houseOf(int group) const { return m_groups[group].house; }
    std::span<const int> members(int group) const
    {
        return std::span(m_members).subspan(m_groups[group].first, m_groups[group].count);
    }
    /// The candidate's cell comes first, then its houses.
    std::span<const int> groupsOf(int number) const
    {
        return std::span(m_memberships).subspan(number * m_mostGroups, m_membershipCounts[number]);
    }

private:
    struct Group {
        int house;
        int first;
        int count;
    };

    void join(int number);

    const Candidates &m_board;
    std::vector<Candidate> m_candidates;
    std::array<int, maxCells> m_firstOfCell{};
    std::vector<Group> m_groups;
    std::vector<int> m_members;
    int m_mostGroups = 0;           ///< That any one candidate is in.
    std::vector<int> m_memberships; ///< So many places for each candidate.
    std::vector<int> m_membershipCounts;
};

} // namespace nonet::detail

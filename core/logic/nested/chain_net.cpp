#include "logic/nested/chain_net.h"

namespace nonet::detail {

std::optional<ChainNet> ChainNet::of(const Candidates &board)
{
    if (!board.geometry().hasOnlyHouses())
        return std::nullopt;
    ChainNet net(board);
    const LinkGraph &graph = net.m_graph;
    if (graph.size() > NumberSet::capacity || graph.groupCount() > Standing::mostGroups)
        return std::nullopt;
    net.m_conflicts.resize(graph.size());
    for (int group = 0; group < graph.groupCount(); ++group) {
        NumberSet members;
        for (const int member : graph.members(group))
            members.insert(member);
        for (const int member : graph.members(group))
            net.m_conflicts[member] |= members;
        net.m_start.alive |= members;
        net.m_start.left[group] = static_cast<std::uint8_t>(graph.members(group).size());
    }
    for (int number = 0; number < graph.size(); ++number)
        net.m_conflicts[number].erase(number);
    return net;
}

std::array<int, 2> ChainNet::pairIn(int group, const Standing &standing) const
{
    std::array<int, 2> pair{};
    std::size_t found = 0;
    for (const int member : m_graph.members(group)) {
        pair[found] = member;
        found += standing.alive.contains(member) ? 1 : 0;
        if (found == pair.size())
            break;
    }
    return pair;
}

NumberSet ChainNet::excludedByAll(int group, const Standing &standing,
                                  std::span<const NumberSet> excludes) const
{
    NumberSet common = standing.alive;
    for (const int member : m_graph.members(group)) {
        if (standing.alive.contains(member))
            common &= excludes[member];
    }
    return common;
}

} // namespace nonet::detail

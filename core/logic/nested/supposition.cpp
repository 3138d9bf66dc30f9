#include "logic/nested/supposition.h"

#include "logic/search.h"

#include <utility>

namespace nonet::detail {

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): see the arrays' comment.
Supposition::Supposition(const ChainNet &net, const Standing &start, int candidate, Means means)
    : m_net(net)
    , m_graph(net.graph())
    , m_start(start)
    , m_now(start)
    , m_means(means)
    , m_supposed(candidate)
{
    if (means == Means::Patterns)
        m_intersectionsSeen = m_pairsSeen = start.left;
    affirm(candidate, 0);
    follow();
}

void Supposition::follow()
{
    followTruths();
    while (m_means == Means::Patterns && !fails() && (followIntersections() || followPairs()))
        followTruths();
}

void Supposition::affirm(int candidate, int group)
{
    if (m_now.truths.contains(candidate))
        return;
    m_now.truths.insert(candidate);
    m_groupOf[candidate] = static_cast<std::int16_t>(group);
    m_queue[m_affirmed++] = static_cast<std::int16_t>(candidate);
}

void Supposition::deny(int candidate, int cause)
{
    if (fails())
        return;
    m_now.alive.erase(candidate);
    m_causeOf[candidate] = static_cast<std::int16_t>(cause);
    m_turnOf[candidate] = static_cast<std::int16_t>(m_denied++);
    if (m_now.truths.contains(candidate)) {
        m_torn = candidate;
        return;
    }
    for (const int group : m_graph.groupsOf(candidate)) {
        const int left = --m_now.left[group];
        if (left > 1)
            continue;
        if (left == 1 && (m_means >= Means::Singles || m_start.left[group] == 2)) {
            const int *member = m_graph.members(group).data();
            while (!m_now.alive.contains(*member))
                ++member;
            affirm(*member, group);
        } else if (left == 0 && m_means == Means::Cases && m_start.left[group] > 1) {
            affirm(candidate, group);
            m_torn = candidate;
        }
    }
}

void Supposition::followTruths()
{
    while (m_followed < m_affirmed && !fails()) {
        const int truth = m_queue[m_followed++];
        (m_net.conflicts(truth) & m_now.alive).forEach([&](int victim) { deny(victim, truth); });
    }
}

void Supposition::refute(int candidate, const NumberSet &premises)
{
    m_grounds.push_back({premises});
    deny(candidate, ~static_cast<int>(m_grounds.size() - 1));
    follow();
}

bool Supposition::followIntersections()
{
    const int before = m_denied;
    for (int group = 0; group < m_graph.groupCount() && !fails(); ++group) {
        const int left = m_now.left[group];
        if (std::exchange(m_intersectionsSeen[group], m_now.left[group]) == left || left < 2
            || m_graph.houseOf(group) == noHouse)
            continue;
        if (const NumberSet victims = m_net.excludedByAll(group, m_now); !victims.empty()) {
            const bool fromBox = m_net.geometry().houses()[m_graph.houseOf(group)].kind == HouseKind::Box;
            conclude(fromBox ? Technique::Pointing : Technique::Claiming, {group, group}, victims);
        }
    }
    return m_denied > before;
}

bool Supposition::followPairs()
{
    const int before = m_denied;
    for (int group = 0; group < m_graph.groupCount() && !fails(); ++group) {
        if (std::exchange(m_pairsSeen[group], m_now.left[group]) != 2 && m_now.left[group] == 2)
            followPair(group);
    }
    return m_denied > before;
}

/// Pairs and X-wings are all loops of two strong links, a = b and d = c, where a conflicts with c and b with
/// d.
void Supposition::followPair(int group)
{
    const std::array<int, 2> ends = m_net.pairIn(group, m_now);
    const int a = ends[0];
    const int b = ends[1];
    const bool inCell = m_graph.houseOf(group) == noHouse;
    (m_net.conflicts(a) & m_now.alive).forEach([&](int c) {
        const std::span<const int> groups = m_graph.groupsOf(c);
        for (const int other : inCell ? groups.first(1) : groups.subspan(1)) {
            if (m_now.left[other] != 2 || m_now.left[group] != 2 || c == b || !m_now.alive.contains(c))
                continue;
            const std::array<int, 2> pair = m_net.pairIn(other, m_now);
            const int d = pair[0] + pair[1] - c;
            if (d == a || !m_net.conflicts(b).contains(d))
                continue;
            const NumberSet victims =
                ((m_net.conflicts(a) & m_net.conflicts(c)) | (m_net.conflicts(b) & m_net.conflicts(d)))
                & m_now.alive;
            if (const auto pattern = patternOf({group, other}, {a, b, c, d}); pattern && !victims.empty())
                conclude(*pattern, {group, other}, victims);
        }
    });
}

std::optional<Technique> Supposition::patternOf(std::array<int, 2> groups, std::array<int, 4> corners) const
{
    const int house = m_graph.houseOf(groups[0]);
    const int otherHouse = m_graph.houseOf(groups[1]);
    if (house == noHouse)
        return Technique::NakedPair;
    if (house == otherHouse)
        return Technique::HiddenPair;
    const Geometry &geometry = m_net.geometry();
    const HouseKind kind = geometry.houses()[house].kind;
    if ((kind != HouseKind::Row && kind != HouseKind::Column) || geometry.houses()[otherHouse].kind != kind)
        return std::nullopt;
    const auto cover = [&](int corner) {
        const Cell cell = m_graph[corners[corner]].cell;
        return kind == HouseKind::Row ? geometry.columnOf(cell).index : geometry.rowOf(cell).index;
    };
    return cover(0) == cover(2) && cover(1) == cover(3) ? std::optional(Technique::XWing) : std::nullopt;
}

void Supposition::conclude(Technique pattern, std::array<int, 2> groups, const NumberSet &victims)
{
    NumberSet members;
    for (const int group : groups) {
        for (const int member : m_graph.members(group))
            members.insert(member);
    }
    m_grounds.push_back({members - m_now.alive, pattern, groups});
    const int cause = ~static_cast<int>(m_grounds.size() - 1);
    victims.forEach([&](int victim) { deny(victim, cause); });
}

bool Supposition::isRefuted(int candidate) const
{
    return m_causeOf[candidate] < 0 && !m_grounds[~m_causeOf[candidate]].pattern;
}

/// The false candidates behind a claim that no conflict gives.
NumberSet Supposition::premisesOf(Claim claim) const
{
    const int candidate = candidateOf(claim);
    if (!affirms(claim))
        return m_grounds[~m_causeOf[candidate]].premises;
    NumberSet others;
    for (const int member : m_graph.members(m_groupOf[candidate]))
        others.insert(member);
    others.erase(candidate);
    return others;
}

void Supposition::trace(Claim claim, Statements &proof, std::vector<Claim> *order) const
{
    const int candidate = candidateOf(claim);
    if (!m_start.alive.contains(candidate)) {
        proof.borrowed.insert(candidate);
        return;
    }
    NumberSet &seen = affirms(claim) ? proof.truths : proof.falsehoods;
    if (seen.contains(candidate))
        return;
    seen.insert(candidate);
    if (!affirms(claim) && m_causeOf[candidate] >= 0)
        trace(claimOf(m_causeOf[candidate], true), proof, order);
    else if (claim != claimOf(m_supposed, true))
        premisesOf(claim).forEach([&](int premise) { trace(claimOf(premise, false), proof, order); });
    if (order != nullptr)
        order->push_back(claim);
}

Statements Supposition::proof(std::vector<Claim> *order) const
{
    Statements both;
    for (const bool holds : {true, false})
        trace(claimOf(m_torn, holds), both, order);
    return both;
}

int Supposition::length() const
{
    int total = 0;
    for (const bool holds : {true, false}) {
        Statements side;
        trace(claimOf(m_torn, holds), side);
        total += side.count();
    }
    return total;
}

Link Supposition::linkTo(Claim claim) const
{
    const int candidate = candidateOf(claim);
    Link link{.from = {}, .to = m_graph.node(candidate, affirms(claim))};
    if (const int cause = affirms(claim) ? -1 : m_causeOf[candidate]; cause >= 0) {
        link.from = m_graph.node(cause);
        if (link.from.cells != link.to.cells)
            link.house = sharedHouse(m_net.geometry(), link.from.cells | link.to.cells);
        return link;
    }
    // The arrow comes from the last premise to fall.
    NumberSet premises = premisesOf(claim);
    const auto turn = [this](int premise) {
        return m_start.alive.contains(premise) ? m_turnOf[premise] : -1;
    };
    int last = premises.first();
    premises.forEach([&](int premise) { last = turn(premise) > turn(last) ? premise : last; });
    premises.erase(last);
    link.from = m_graph.node(last, false);
    premises.forEach([&](int premise) { link.premises.push_back(m_graph.node(premise, false)); });
    link.needsEarlier = !link.premises.empty();
    if (affirms(claim)) {
        link.house = m_graph.houseOf(m_groupOf[candidate]);
        return link;
    }
    const Ground &ground = m_grounds[~m_causeOf[candidate]];
    link.pattern = ground.pattern;
    for (const int group : ground.groups) {
        for (const int member : m_graph.members(group)) {
            if (!ground.premises.contains(member)) {
                link.patternCells.insert(m_graph[member].cell);
                link.patternDigits.insert(m_graph[member].digit);
            }
        }
    }
    link.house = link.pattern == Technique::NakedPair ? sharedHouse(m_net.geometry(), link.patternCells)
                                                      : m_graph.houseOf(ground.groups[0]);
    return link;
}

} // namespace nonet::detail

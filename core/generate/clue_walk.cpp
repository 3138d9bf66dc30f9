#include "generate/clue_walk.h"

#include "generate/completions.h"
#include "generate/fingerprint.h"
#include "generate/thinning.h"

namespace nonet::detail {

ClueWalk::ClueWalk(const Orbits &orbits, int floor, Random &random, Effort &effort)
    : m_orbits(orbits)
    , m_floor(floor)
    , m_random(random)
    , m_effort(effort)
{}

void ClueWalk::add(const Grid &puzzle, int rank)
{
    m_seen.insert(fingerprint(puzzle));
    for (const Orbit &orbit : givenOrbits(puzzle, m_orbits))
        m_waiting[rank].push_back({static_cast<int>(m_puzzles.size()), orbit});
    m_puzzles.push_back(puzzle);
}

std::vector<Grid> ClueWalk::step()
{
    const Exchange exchange = takeExchange();
    const Grid partial = exchange.dropped.takenFrom(m_puzzles[exchange.puzzle]);
    if (!isNew(partial))
        return {};
    Orbits replacements = emptyOrbits(partial, m_orbits);
    std::erase_if(replacements, [&](const Orbit &orbit) { return orbit.size() != exchange.dropped.size(); });

    std::vector<Grid> found;
    for (const Grid &puzzle : completions(partial, replacements, m_effort)) {
        if (!isNew(puzzle))
            continue;
        Grid thinner = thinned(puzzle, m_orbits, m_floor, m_random, m_effort);
        if (thinner == puzzle || isNew(thinner))
            found.push_back(std::move(thinner));
    }
    return found;
}

ClueWalk::Exchange ClueWalk::takeExchange()
{
    std::vector<Exchange> &best = m_waiting.begin()->second;
    std::swap(best[m_random.below(static_cast<int>(best.size()))], best.back());
    const Exchange exchange = best.back();
    best.pop_back();
    if (best.empty())
        m_waiting.erase(m_waiting.begin());
    return exchange;
}

// By fingerprint, or the walk could wander for ever among disguises of a few puzzles.
bool ClueWalk::isNew(const Grid &puzzle)
{
    return m_seen.insert(fingerprint(puzzle)).second;
}

} // namespace nonet::detail

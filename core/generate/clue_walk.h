#pragma once

#include "generate/effort.h"
#include "generate/orbits.h"

#include <nonet/support/random.h>

#include <map>
#include <unordered_set>

namespace nonet::detail {

/// Explores puzzles with one solution by exchanging one orbit of clues for another, which may change the
/// solution. Now and then an exchange makes some other clue needless, and the count falls.
class ClueWalk
{
public:
    /// No puzzle of the walk has fewer than `floor` clues.
    ClueWalk(const Orbits &orbits, int floor, Random &random, Effort &effort);

    /// Makes the puzzle's exchanges available to step(). Those of the lowest rank are made first.
    void add(const Grid &puzzle, int rank);
    bool isExhausted() const { return m_waiting.empty(); }
    /// Drops one orbit of one puzzle, and gives the puzzles not met before that replacing it leads to.
    std::vector<Grid> step();

private:
    struct Exchange {
        int puzzle; ///< In m_puzzles.
        Orbit dropped;
    };

    Exchange takeExchange();
    bool isNew(const Grid &puzzle);

    const Orbits &m_orbits;
    int m_floor;
    Random &m_random;
    Effort &m_effort;
    std::vector<Grid> m_puzzles;
    std::map<int, std::vector<Exchange>> m_waiting; ///< By rank.
    std::unordered_set<std::uint64_t> m_seen;
};

} // namespace nonet::detail

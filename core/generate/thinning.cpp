#include "generate/thinning.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// Where one odd cell has to go to reach the count, as the centre often has, it goes while it surely can.
void putOddCellFirst(Orbits &order, int excess)
{
    const auto single = std::ranges::find(order, 1, &Orbit::size);
    if (excess % 2 == 1 && single != order.end())
        std::iter_swap(order.begin(), single);
}

} // namespace

Grid thinnedWhile(Grid puzzle, const Orbits &orbits, int floor, Random &random,
                  const std::function<bool(const Grid &)> &isGood)
{
    Orbits order = givenOrbits(puzzle, orbits);
    random.shuffle(order);
    int excess = puzzle.filledCount() - floor;
    putOddCellFirst(order, excess);
    OrbitTally given(order);
    for (const Orbit &orbit : order) {
        if (!given.without(orbit).canTotal(excess - orbit.size()))
            continue;
        Grid fewer = orbit.takenFrom(puzzle);
        if (isGood(fewer)) {
            puzzle = std::move(fewer);
            excess -= orbit.size();
            given = given.without(orbit);
        }
    }
    return puzzle;
}

Grid thinned(Grid puzzle, const Orbits &orbits, int floor, Random &random, Effort &effort)
{
    return thinnedWhile(std::move(puzzle), orbits, floor, random,
                        [&](const Grid &fewer) { return effort.provesUnique(fewer); });
}

Grid sampled(const Grid &solution, const Orbits &orbits, int clues, Random &random)
{
    return thinnedWhile(solution, orbits, clues, random, [](const Grid & /*fewer*/) { return true; });
}

} // namespace nonet::detail

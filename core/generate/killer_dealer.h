#pragma once

#include "generate/cage_layout.h"
#include "generate/judge.h"
#include "generate/orbits.h"

namespace nonet::detail {

/// One search for a killer, for a request that is consistent in itself. It draws random cages over a full
/// grid, and redraws them where solving stalls until the puzzle has its level.
class KillerDealer
{
public:
    KillerDealer(const Request &request, Symmetry symmetry, Effort &effort, Random &random);

    Result<Grid, DealError> deal();

private:
    struct Draft {
        CageLayout cages;
        Grid puzzle;
        Fit fit = Fit::TooHard;
        CellSet focus; ///< Where to change it: the cells that stay unsolved, or all of them.
        /// From the level. Any draft that is too easy is nearer than one that is too hard.
        int distance = 0;
    };

    std::optional<Grid> fromSolution(const Grid &solution);
    Draft drafted(const CageLayout &cages, const Grid &givens, const Grid &solution);
    std::optional<Draft> redrawn(const Draft &draft, const Grid &solution);
    Draft withGivensAdded(const Draft &draft, const Grid &solution);
    Draft withoutSpareGivens(Draft draft, const Grid &solution);
    bool hasOneSolution(Draft &draft, const Grid &solution);

    const Request &m_request;
    Judge m_judge;
    int m_size;
    /// The level asked for or, where any will do, the hardest that is quick to deal.
    Level m_limit;
    Orbits m_orbits;
    Random &m_random;
    Effort &m_effort;
};

} // namespace nonet::detail

#pragma once

#include "generate/clue_walk.h"
#include "generate/judge.h"

namespace nonet::detail {

/// One search for the clues of a puzzle with one solution, for a request that is consistent in itself.
/// It starts on the request's geometry, and takes other regions now and then if its kind is a jigsaw.
class Dealer
{
public:
    Dealer(const Request &request, Symmetry symmetry, Effort &effort, Random &random);

    Result<Grid, DealError> deal();

private:
    std::optional<Grid> fromStock(const std::vector<Grid> &stock);
    std::optional<Grid> fromSolution(const Grid &solution);
    std::optional<Grid> walkedTo(ClueWalk &walk, int steps);
    std::optional<Grid> climbedFrom(const Grid &start);
    std::optional<Grid> padded(Grid puzzle, const Grid &solution);
    int thinningFloor();
    bool isWorthGrading(const Grid &puzzle) const;

    const Request &m_request;
    Judge m_judge;
    std::optional<Level> m_level;
    Symmetry m_symmetry;
    Orbits m_orbits;
    Random &m_random;
    Effort &m_effort;
    int m_attempts = 0;
};

} // namespace nonet::detail

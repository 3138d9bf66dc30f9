#pragma once

#include "generate/clue_walk.h"

#include <nonet/generate/generate.h>

namespace nonet::detail {

/// One search for a puzzle with one solution, for a request that is consistent in itself.
class Dealer
{
public:
    Dealer(const Request &request, Symmetry symmetry, Random &random, const CancelToken &cancel);

    Result<Grid, DealError> deal();

private:
    bool mayGoOn() const { return m_effortLeft > 0 && !m_cancel.cancelled(); }
    std::optional<Grid> fromStock(const std::vector<Grid> &stock);
    std::optional<Grid> fromSolution(const Grid &solution);
    std::optional<Grid> walkedTo(ClueWalk &walk, int steps);
    std::optional<Grid> padded(Grid puzzle, const Grid &solution);
    int thinningFloor();
    bool suits(const Grid &puzzle);
    bool usesTechnique(const Grid &puzzle);

    const Request &m_request;
    Symmetry m_symmetry;
    Orbits m_orbits;
    Random &m_random;
    const CancelToken &m_cancel;
    int m_attempts = 0;
    int m_effortLeft;
};

} // namespace nonet::detail

#pragma once

#include "generate/clue_walk.h"

#include <nonet/generate/generate.h>

namespace nonet::detail {

/// The request's level or, failing that, its technique's.
std::optional<Level> levelAskedFor(const Request &request);

/// One search for a puzzle with one solution, for a request that is consistent in itself.
class Dealer
{
public:
    Dealer(const Request &request, Symmetry symmetry, Random &random, const CancelToken &cancel);

    /// Gives up after `effort`, whose unit is about the work of grading an easy puzzle. It is counted, never
    /// timed, so that a seed has the same outcome on every machine.
    Result<Grid, DealError> deal(int effort);

private:
    bool mayGoOn() const { return m_effortLeft > 0 && !m_cancel.cancelled(); }
    std::optional<Grid> fromStock(const std::vector<Grid> &stock);
    std::optional<Grid> fromSolution(const Grid &solution);
    std::optional<Grid> walkedTo(ClueWalk &walk, int steps);
    std::optional<Grid> padded(Grid puzzle, const Grid &solution);
    int thinningFloor();
    bool isWorthGrading(const Grid &puzzle) const;
    bool suits(const Grid &puzzle);
    bool isOfLevel(const Grid &puzzle);
    bool usesTechnique(const Grid &puzzle);

    const Request &m_request;
    std::optional<Level> m_level;
    Symmetry m_symmetry;
    Orbits m_orbits;
    Random &m_random;
    const CancelToken &m_cancel;
    int m_attempts = 0;
    int m_effortLeft = 0;
};

} // namespace nonet::detail

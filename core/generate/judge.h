#pragma once

#include "generate/effort.h"

#include <nonet/generate/generate.h>
#include <nonet/logic/candidates.h>

namespace nonet::detail {

/// The request's level or, failing that, its technique's.
std::optional<Level> levelAskedFor(const Request &request);

enum class Fit { TooEasy, Right, TooHard };

/// How far a puzzle is from a level.
struct Miss {
    int rating = 0;   ///< Where it is too easy.
    Candidates stall; ///< Where it is too hard: the position that defeats the level.
};

/// Tells whether puzzles are what was asked for, and pays for that out of the search's effort.
class Judge
{
public:
    Judge(const Request &request, Effort &effort);

    std::optional<Level> level() const { return m_level; }
    Effort &effort() { return m_effort; }

    /// Whether the puzzle is of the level, and uses the technique, that were asked for.
    bool suits(const Grid &puzzle);
    Fit fitOf(const Grid &puzzle, Level level, Miss *miss = nullptr);
    /// True if none was asked for.
    bool usesTechnique(const Grid &puzzle);

    /// What a search comes to that ended with `puzzle`, or with nothing.
    Result<Grid, DealError> outcome(const std::optional<Grid> &puzzle) const;

private:
    std::optional<Step> paidStep(const Candidates &board);

    std::optional<Level> m_level;
    std::optional<Technique> m_technique;
    Effort &m_effort;
};

} // namespace nonet::detail

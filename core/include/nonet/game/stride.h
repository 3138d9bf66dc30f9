#pragma once

#include <nonet/game/tutor.h>

namespace nonet {

/// Several steps, taken as one move.
struct Stride {
    /// If there is one, no step was taken: see Footing.
    std::optional<Hint> obstacle;
    Position position; ///< After the steps.
    int steps = 0;
    /// What they placed and ruled out, for GameFacts::shown.
    std::vector<Candidate> conclusions;
};

/// Takes the simplest step again and again, until only steps above `level` are left, or those that are `off`.
/// `verdict` is that of the givens. The result is meaningless once `cancel` is set.
Stride solveUpTo(const Position &position, const Verdict &verdict, Level level, const TechniqueSet &off = {},
                 const CancelToken &cancel = {});

/// Writes every single, a cage's last cell among them, and those that they lead to.
Stride placeAllSingles(const Position &position, const Verdict &verdict, const CancelToken &cancel = {});

} // namespace nonet

#pragma once

#include "generate/effort.h"
#include "logic/rungs.h"

namespace nonet::detail {

/// What a move says: that a cell holds a digit, or that it does not.
struct Conclusion {
    Candidate candidate;
    bool holds = true;
};

struct Justification {
    Step step;
    Candidates board; ///< The one that the step is found on.
    Candidates end;   ///< With all that was ruled out on the way.
};

/// Finds the simplest reasoning for a true claim. It may rest on eliminations, but never on another digit
/// that the player has yet to write.
class Justifier
{
public:
    Justifier(const Geometry &geometry, Uniqueness uniqueness);

    /// Costs next to nothing, so it takes no effort.
    std::optional<Step> single(const Candidates &board, Candidate placement) const;
    /// For a claim that is no single. Where there is nothing, `effort` tells whether it gave up.
    std::optional<Justification> justify(const Candidates &board, Conclusion claim, Effort &effort) const;
    std::optional<Step> simplestStep(const Candidates &board, Effort &effort) const;

private:
    struct Sweep;

    int rungsNeeded(Candidates board, Conclusion claim, Effort &effort) const;
    std::optional<Sweep> sweep(Candidates board, Conclusion claim, int rungCount, Effort &effort) const;
    Justification decidingStep(const Sweep &swept, Conclusion claim, Effort &effort) const;

    std::vector<Rung> m_rungs;
    int m_easyRungs = 0; ///< How many of them an easy puzzle may need.
};

} // namespace nonet::detail

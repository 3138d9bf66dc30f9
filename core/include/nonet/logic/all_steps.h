#pragma once

#include <nonet/logic/ladder.h>

namespace nonet {

/// Finds every step of a position, one technique at a time and the simplest techniques first, so that a list
/// can fill as they come.
///
/// A technique gives each conclusion once, by its simplest proof, and no chain is given again under a more
/// general name. Chains that use patterns or further chains prove nearly anything, at great cost, so only the
/// simplest of them is given, and only where there is no other step.
class StepSurvey
{
public:
    StepSurvey(Candidates board, Uniqueness uniqueness, const TechniqueSet &off = {});

    const Candidates &board() const { return m_board; }
    bool done() const { return m_next == m_techniques.size(); }
    /// The technique that advance() looks for. Neither may be called once done().
    Technique upcoming() const { return m_techniques[m_next]; }
    /// Its steps, the simplest first. Once `cancel` is set, they and the survey are meaningless.
    std::vector<Step> advance(const CancelToken &cancel = {});

private:
    Candidates m_board;
    std::vector<Technique> m_techniques;
    std::size_t m_next = 0;
    bool m_foundAny = false;
    std::vector<std::vector<int>> m_chains; ///< Those given so far, in order.
};

/// All that a StepSurvey finds, by rating.
std::vector<Step> allSteps(const Candidates &board, Uniqueness uniqueness, const TechniqueSet &off = {},
                           const CancelToken &cancel = {});

} // namespace nonet

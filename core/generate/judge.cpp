#include "generate/judge.h"

#include "logic/rivals.h"
#include "logic/rungs.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// A technique that the ladder hardly ever reaches need only be playable in place of a step of its level.
/// One that is off the ladder would nearly always be, so it waits for its rival's turn.
bool mayStandIn(Technique technique, const Step &step)
{
    if (!isOnLadder(technique))
        return step.rating >= baseRating(rivalOf(technique).value());
    return rivalOf(technique) && typicalLevel(step.technique) >= typicalLevel(technique);
}

} // namespace

std::optional<Level> levelAskedFor(const Request &request)
{
    return request.technique && !request.level ? typicalLevel(*request.technique) : request.level;
}

Judge::Judge(const Request &request, Effort &effort)
    : m_level(levelAskedFor(request))
    , m_technique(request.technique)
    , m_effort(effort)
{}

bool Judge::suits(const Grid &puzzle)
{
    return !m_level || (fitOf(puzzle, *m_level) == Fit::Right && usesTechnique(puzzle));
}

Fit Judge::fitOf(const Grid &puzzle, Level level, Miss *miss)
{
    // To be extreme is to defeat every easier technique, which is far quicker to show than how extreme.
    const Level limit = std::min(level, Level::Expert);
    const std::optional<Grade> found =
        m_effort.grade(puzzle, limit, miss != nullptr ? &miss->stall : nullptr);
    if (!m_effort.mayGoOn())
        return Fit::TooHard;
    if (!found)
        return level == Level::Extreme ? Fit::Right : Fit::TooHard;
    if (miss != nullptr)
        miss->rating = found->rating;
    return found->level == level ? Fit::Right : Fit::TooEasy;
}

bool Judge::usesTechnique(const Grid &puzzle)
{
    if (!m_technique)
        return true;
    const Technique technique = *m_technique;
    Candidates board(puzzle);
    while (const std::optional<Step> step = paidStep(board)) {
        if (step->technique == technique)
            return true;
        if (mayStandIn(technique, *step)) {
            if (!isOnLadder(technique))
                m_effort.spend(Rung{technique, technique, baseRating(technique), nullptr}.workOn(board));
            if (findStep(board, technique, m_effort.cancel()))
                return true;
        }
        apply(*step, board);
    }
    return technique == Technique::NestedForcingChain && m_effort.mayGoOn()
           && findStep(board, technique, m_effort.cancel());
}

/// As nextStep(), while the effort lasts.
std::optional<Step> Judge::paidStep(const Candidates &board)
{
    if (board.emptyCells().empty())
        return std::nullopt;
    Search search(board, m_effort.cancel());
    for (const Rung &rung : rungs(board.geometry())) {
        if (search.best() || !m_effort.mayGoOn())
            break;
        m_effort.spend(rung.workOn(board));
        rung.climb(search);
    }
    return std::move(search.best());
}

Result<Grid, DealError> Judge::outcome(const std::optional<Grid> &puzzle) const
{
    if (m_effort.cancel().cancelled())
        return DealError::Cancelled;
    if (!puzzle)
        return DealError::NotFound;
    return *puzzle;
}

} // namespace nonet::detail

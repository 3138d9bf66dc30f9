#include <nonet/game/stride.h>

#include "logic/rungs.h"

namespace nonet {
namespace {

std::optional<Step> stepWithin(Level level, const Footing &footing, const TechniqueSet &unused,
                               const CancelToken &cancel)
{
    const auto isWithin = [level](const std::optional<Step> &step) {
        return step && levelOf(step->rating, detail::countsAsSingle(step->technique, step->rating)) <= level;
    };
    if (std::optional<Step> step = nextStepWithout(footing.board, footing.uniqueness, unused, cancel);
        isWithin(step))
        return step;
    if (footing.board.emptyCells().empty() || footing.board.isBroken())
        return std::nullopt;
    for (const Technique technique : allTechniques()) {
        if (isOnLadder(technique) || unused.contains(technique) || cancel.cancelled()
            || (family(technique) == Family::Uniqueness && footing.uniqueness == Uniqueness::Unknown))
            continue;
        if (std::optional<Step> step = findStep(footing.board, technique, cancel); isWithin(step))
            return step;
    }
    return std::nullopt;
}

} // namespace

Stride solveUpTo(const Position &position, const Verdict &verdict, Level level, const TechniqueSet &off,
                 const CancelToken &cancel)
{
    Footing footing = footingOf(position, verdict, cancel);
    Stride taken{.obstacle = std::move(footing.obstacle), .position = position};
    if (taken.obstacle)
        return taken;
    // The ladder has some patterns before the naked single, so it cannot just be climbed until one is too
    // hard.
    const TechniqueSet unused =
        off | TechniqueSet::where([level](Technique technique) { return typicalLevel(technique) > level; });
    while (std::optional<Step> step = stepWithin(level, footing, unused, cancel)) {
        const Hint hint = hintFor(footing.board, std::move(*step));
        taken.position = applyHint(taken.position, hint);
        apply(hint.step, footing.board);
        ++taken.steps;
        for (const auto *changes : {&hint.step.placements, &hint.step.eliminations})
            taken.conclusions.insert(taken.conclusions.end(), changes->begin(), changes->end());
    }
    return taken;
}

Stride placeAllSingles(const Position &position, const Verdict &verdict, const CancelToken &cancel)
{
    const TechniqueSet others = TechniqueSet::where([](Technique technique) {
        return family(technique) != Family::Singles && technique != Technique::CageLastCell;
    });
    return solveUpTo(position, verdict, Level::Easy, others, cancel);
}

} // namespace nonet

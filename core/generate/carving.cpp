#include "generate/carving.h"

#include "generate/thinning.h"

namespace nonet::detail {

Grid carved(const Grid &solution, const Orbits &orbits, int floor, Judge &judge, Random &random)
{
    // A clue stays if it takes more guesses than this to prove it needless.
    const int budget = judge.level() && judge.level() < Level::Expert ? 30 : 200;
    const bool nothingIsTooHard = judge.level().value_or(Level::Extreme) == Level::Extreme;
    bool hardEnough = !judge.level();

    const auto isGood = [&](const Grid &fewer) {
        const VariantOutcome outcome =
            judge.effort().search({.puzzle = fewer, .known = &solution, .budget = budget});
        if (!outcome.isUnique() || (hardEnough && nothingIsTooHard))
            return outcome.isUnique();
        const Fit fit = judge.fitOf(fewer, *judge.level());
        hardEnough = hardEnough || fit == Fit::Right;
        return fit != Fit::TooHard;
    };
    Grid comfortable = thinnedWhile(solution, orbits, floor, random, isGood);
    if (hardEnough || comfortable.filledCount() >= floor + Orbit::largest)
        return comfortable;
    return thinnedWhile(comfortable, orbits, 0, random,
                        [&](const Grid &fewer) { return !hardEnough && isGood(fewer); });
}

} // namespace nonet::detail

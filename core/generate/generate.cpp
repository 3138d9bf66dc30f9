#include <nonet/generate/generate.h>

#include "generate/orbits.h"
#include "generate/random_solution.h"

#include "generate/thinning.h"

namespace nonet {

int fewestUniqueClues(const Geometry &geometry)
{
    // Elsewhere the bound is loose: two digits that are both missing from the clues can be swapped.
    return geometry.isClassic() ? 17 : geometry.size() - 1;
}

Result<Grid, DealError> generate(const Request &request, Random &random, const CancelToken &cancel)
{
    constexpr int attempts = 2000;
    constexpr int fewestSymmetricClues = 26;
    const Geometry &geometry = *request.geometry;
    const int clues = request.clues.value_or(0);
    if (clues < 0 || clues > geometry.cellCount())
        return DealError::CluesOutOfRange;
    const bool unique = !request.clues || clues >= fewestUniqueClues(geometry);
    const bool sparse = request.clues && unique && clues < fewestSymmetricClues;
    auto orbits =
        detail::orbitsOf(geometry, request.symmetry.value_or(sparse ? Symmetry::None : Symmetry::Rotate180));
    if (!detail::OrbitTally(orbits).canTotal(clues))
        return DealError::CluesBreakSymmetry;

    for (int attempt = 0; attempt < attempts; ++attempt) {
        std::optional<Grid> puzzle = detail::randomSolution(request.geometry, random, cancel);
        if (!puzzle)
            return cancel.cancelled() ? DealError::Cancelled : DealError::BoardHasNoSolution;
        puzzle = unique ? detail::thinned(*puzzle, orbits, clues, random, cancel)
                        : detail::sampled(*puzzle, orbits, clues, random);
        if (!cancel.cancelled() && (!request.clues || puzzle->filledCount() == clues))
            return *puzzle;
    }
    return DealError::NotFound;
}

} // namespace nonet

#include "logic/rungs.h"
#include "logic/techniques/techniques.h"

namespace nonet {
namespace detail {
namespace {

template<auto Find, auto... Arguments>
void findWith(Search &search)
{
    Find(search, Arguments...);
}

/// A rung for one technique, whose finder is told which.
template<auto Find, Technique Which, auto... Arguments>
Rung rungOf()
{
    return {Which, Which, baseRating(Which), findWith<Find, Which, Arguments...>};
}

} // namespace

std::span<const Rung> rungs()
{
    using enum Technique;
    static const std::array ladder{
        Rung{LastCell, LastCell, 10, findLastCells, placeLastCells},
        Rung{HiddenSingle, HiddenSingle, 12, findHiddenSinglesInBoxes, placeHiddenSinglesInBoxes},
        Rung{HiddenSingle, HiddenSingle, 15, findHiddenSinglesInLines, placeHiddenSinglesInLines},
        rungOf<findIntersections, DirectPointing>(),
        rungOf<findIntersections, DirectClaiming>(),
        rungOf<findHiddenSubsets, DirectHiddenPair, 2>(),
        Rung{NakedSingle, NakedSingle, 23, findNakedSingles, placeNakedSingles},
        rungOf<findHiddenSubsets, DirectHiddenTriple, 3>(),
        rungOf<findIntersections, Pointing>(),
        rungOf<findIntersections, Claiming>(),
        rungOf<findNakedSubsets, NakedPair, 2>(),
        rungOf<findFish, XWing, 2>(),
        rungOf<findHiddenSubsets, HiddenPair, 2>(),
        rungOf<findNakedSubsets, NakedTriple, 3>(),
        rungOf<findFish, Swordfish, 3>(),
        rungOf<findHiddenSubsets, HiddenTriple, 3>(),
        rungOf<findFinnedFish, FinnedXWing, 2>(),
        rungOf<findNakedSubsets, NakedQuad, 4>(),
        rungOf<findFish, Jellyfish, 4>(),
        rungOf<findHiddenSubsets, HiddenQuad, 4>(),
        rungOf<findFinnedFish, FinnedSwordfish, 3>(),
        rungOf<findFinnedFish, FinnedJellyfish, 4>(),
    };
    return ladder;
}

void Rung::climb(Search &search) const
{
    // Chains of one rating still differ in length, so all are compared.
    search.settleFor(family(first) >= Family::Chains ? 0 : rating);
    find(search);
}

namespace {

void searchTechnique(Search &search, Technique technique)
{
    for (const Rung &rung : rungs()) {
        if (rung.finds(technique) && !search.best() && !search.done())
            rung.climb(search);
    }
}

} // namespace
} // namespace detail

std::optional<Step> nextStep(const Candidates &candidates, Uniqueness uniqueness, const CancelToken &cancel)
{
    if (candidates.emptyCells().empty() || candidates.isBroken())
        return std::nullopt;
    detail::Search search(candidates, cancel);
    for (const detail::Rung &rung : detail::rungs()) {
        if (uniqueness == Uniqueness::Known || family(rung.first) != Family::Uniqueness)
            rung.climb(search);
        if (search.best() || search.done())
            break;
    }
    return std::move(search.best());
}

std::optional<Step> findStep(const Candidates &candidates, Technique technique, const CancelToken &cancel)
{
    detail::Search search(candidates, cancel, technique);
    detail::searchTechnique(search, technique);
    return std::move(search.best());
}

void forEachStep(const Candidates &candidates, Technique technique,
                 const std::function<bool(const Step &)> &visit, const CancelToken &cancel)
{
    detail::Search search(candidates, cancel, technique, &visit);
    detail::searchTechnique(search, technique);
}

} // namespace nonet

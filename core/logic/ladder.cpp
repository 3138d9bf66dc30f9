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
        Rung{Skyscraper, TurbotFish, 40, findWith<findStrongLinks, 2, false>},
        rungOf<findFinnedFish, FinnedXWing, 2>(),
        Rung{EmptyRectangle, GroupedTurbotFish, 43, findWith<findStrongLinks, 2, true>},
        Rung{XyWing, XyWing, 42, findXyWings},
        Rung{XyzWing, XyzWing, 44, findXyzWings},
        Rung{UniqueRectangle, UniqueLoop, 45, findUniqueLoops},
        rungOf<findNakedSubsets, NakedQuad, 4>(),
        rungOf<findFish, Jellyfish, 4>(),
        rungOf<findHiddenSubsets, HiddenQuad, 4>(),
        Rung{ThreeStrongLinks, ThreeStrongLinks, 54, findWith<findStrongLinks, 3, false>},
        rungOf<findFinnedFish, FinnedSwordfish, 3>(),
        Rung{ThreeStrongLinks, ThreeStrongLinks, 57, findWith<findStrongLinks, 3, true>},
        rungOf<findLargeWings, WxyzWing, 4>(),
        Rung{Bug, Bug, 56, findBug},
        Rung{FourStrongLinks, FourStrongLinks, 58, findWith<findStrongLinks, 4, false>},
        rungOf<findFinnedFish, FinnedJellyfish, 4>(),
        Rung{FourStrongLinks, FourStrongLinks, 61, findWith<findStrongLinks, 4, true>},
        rungOf<findLargeWings, VwxyzWing, 5>(),
        Rung{AlignedPairExclusion, AlignedPairExclusion, 62, findAlignedPairExclusions},
        rungOf<findLargeWings, UvwxyzWing, 6>(),
        Rung{Colouring, Colouring, 66, findColouring},
        Rung{XChain, ContinuousLoop, 65, findWith<findChains, 65, 70>},
        Rung{WWing, WWing, 71, findWWings},
        Rung{XChain, ContinuousLoop, 71, findWith<findChains, 71, 79>},
        Rung{HiddenRectangle, HiddenRectangle, 75, findHiddenRectangles},
        Rung{AlsXz, AlsXz, 75, findAlsXz},
        Rung{Nishio, Nishio, 75, findNishio},
        Rung{CellForcingChain, RegionForcingChain, 80, findStaticForcingChains},
        Rung{DynamicForcingChain, DynamicForcingChain, 85, findWith<findDynamicForcingChains, false>},
        Rung{DynamicForcingChain, DynamicForcingChain, patternChainRating,
             findWith<findDynamicForcingChains, true>},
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
    if (candidates.emptyCells().empty() || candidates.isBroken() || cancel.cancelled())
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

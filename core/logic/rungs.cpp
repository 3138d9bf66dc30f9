#include "logic/rungs.h"

#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {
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

std::span<const Rung> plainRungs()
{
    using enum Technique;
    static const std::array ladder{
        Rung{LastCell, LastCell, 10, findLastCells, placeLastCells},
        Rung{HiddenSingle, HiddenSingle, 12, findHiddenSinglesInBoxes, placeHiddenSinglesInBoxes},
        Rung{HiddenSingle, HiddenSingle, lineSingleRating, findHiddenSinglesInLines,
             placeHiddenSinglesInLines},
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

template<Technique Which, int Rating, int Cells, Reach Houses = Reach::Any>
Rung innieRung()
{
    return {Which, Which, Rating, findWith<findInnies, Rating, Which, Cells, Houses>};
}

template<int Rating, int FewestCells, int MostCells>
Rung layoutRung()
{
    return {Technique::CageLayouts, Technique::CageLayouts, Rating,
            findWith<findCageLayouts, Rating, FewestCells, MostCells>};
}

/// All the steps of one of these rungs have its rating.
std::vector<Rung> cagedRungs()
{
    using enum Technique;
    const std::array forCages{
        Rung{CageLastCell, CageLastCell, 11, findCageLastCells},
        rungOf<findCageCombinations, UniqueCombination>(),
        innieRung<Innie, 16, 1, Reach::OneHouse>(),
        innieRung<Outie, 16, 1, Reach::OneHouse>(),
        rungOf<findCageCombinations, CageCombinations>(),
        layoutRung<25, 2, 2>(),
        Rung{CagePointing, CagePointing, 27, findCagePointing},
        innieRung<Innie, 29, 1, Reach::SeveralHouses>(),
        innieRung<Outie, 31, 1, Reach::SeveralHouses>(),
        Rung{CageClaiming, CageClaiming, 33, findCageClaiming},
        layoutRung<35, 3, 3>(),
        innieRung<InnieSum, 37, 2, Reach::OneHouse>(),
        innieRung<OutieSum, 39, 2, Reach::OneHouse>(),
        layoutRung<40, 4, maxSize>(),
        innieRung<InnieSum, 41, 2, Reach::SeveralHouses>(),
        innieRung<OutieSum, 42, 2, Reach::SeveralHouses>(),
        innieRung<InnieSum, 44, 3>(),
        Rung{ClashingCombination, ClashingCombination, 46, findClashingCombinations},
        innieRung<OutieSum, 48, 3>(),
        innieRung<InnieSum, 51, 4>(),
        innieRung<OutieSum, 55, 4>(),
        innieRung<InnieOutieDifference, 58, 2>(),
        innieRung<InnieOutieDifference, 61, 3>(),
        innieRung<InnieOutieDifference, 64, 4>(),
    };
    std::vector<Rung> ladder(plainRungs().begin(), plainRungs().end());
    // Swapping the digits of a deadly pattern would change the sums of its cages.
    std::erase_if(ladder, [](const Rung &rung) { return family(rung.first) == Family::Uniqueness; });
    for (const Rung &rung : forCages) {
        const auto isHarder = [&](const Rung &other) { return other.rating > rung.rating; };
        ladder.insert(std::ranges::find_if(ladder, isHarder), rung);
    }
    return ladder;
}

} // namespace

std::span<const Rung> rungs(const Geometry &geometry)
{
    if (geometry.cages().empty())
        return plainRungs();
    static const std::vector<Rung> ladder = cagedRungs();
    return ladder;
}

std::int64_t Rung::workOn(const Candidates &board) const
{
    // Measured: whatever the board, a rung's time is about in proportion to the candidates.
    const int perCandidate = rating < 17                                     ? 3
                             : rating < 40 || family(first) == Family::Cages ? 18
                             : rating < 57                                   ? 90
                             : rating < 75                                   ? 600
                             : rating < patternChainRating                   ? 3'000
                                                                             : 40'000;
    std::int64_t candidates = 0;
    for (const Digit digit : board.geometry().digits())
        candidates += board.cellsWith(digit).count();
    return candidates * perCandidate;
}

void Rung::climb(Search &search) const
{
    // Chains of one rating still differ in length, so all are compared.
    search.settleFor(isChain(first) ? 0 : rating);
    find(search);
}

} // namespace nonet::detail

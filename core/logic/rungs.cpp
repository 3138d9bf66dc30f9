#include "logic/rungs.h"

#include "logic/rule_step.h"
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

/// A rung for the techniques from `first` to `last`, rated as the easiest of them.
Rung rungFrom(Technique first, Technique last, void (*find)(Search &))
{
    const auto found =
        allTechniques().subspan(static_cast<std::size_t>(first),
                                static_cast<std::size_t>(last) - static_cast<std::size_t>(first) + 1);
    return {first, last, baseRating(std::ranges::min(found, {}, baseRating)), find};
}

Rung rungFor(Technique only, void (*find)(Search &), bool (*placeAll)(Candidates &) = nullptr)
{
    return {only, only, baseRating(only), find, placeAll};
}

/// For a technique's harder cases, where the table has the rating of its easiest.
Rung harder(int tenths, Rung rung)
{
    rung.rating += tenths;
    return rung;
}

/// Its finder rates every step as the rung is rated.
template<auto Find, Technique Which, int Harder, auto... Arguments>
Rung ratingRung()
{
    return harder(Harder, rungFor(Which, [](Search &search) {
                      Find(search, baseRating(Which) + Harder, Arguments...);
                  }));
}

template<Technique Which, int Harder, int Cells, Reach Houses = Reach::Any>
Rung innieRung()
{
    return ratingRung<findInnies, Which, Harder, Which, Cells, Houses>();
}

std::span<const Rung> plainRungs()
{
    using enum Technique;
    // A W-wing takes its turn among the chains, as the one that it is.
    constexpr auto findShortChains = [](Search &search) { findChains(search, 0, baseRating(WWing) - 1); };
    constexpr auto findLongChains = [](Search &search) {
        findChains(search, baseRating(WWing), baseRating(CellForcingChain) - 1);
    };
    static const std::array ladder{
        rungFor(LastCell, findLastCells, placeLastCells),
        rungFor(HiddenSingle, findHiddenSinglesInBoxes, placeHiddenSinglesInBoxes),
        Rung{HiddenSingle, HiddenSingle, lineSingleRating, findHiddenSinglesInLines,
             placeHiddenSinglesInLines},
        rungOf<findIntersections, DirectPointing>(),
        rungOf<findIntersections, DirectClaiming>(),
        rungOf<findHiddenSubsets, DirectHiddenPair, 2>(),
        rungFor(NakedSingle, findNakedSingles, placeNakedSingles),
        rungOf<findHiddenSubsets, DirectHiddenTriple, 3>(),
        rungOf<findIntersections, Pointing>(),
        rungOf<findIntersections, Claiming>(),
        rungOf<findNakedSubsets, NakedPair, 2>(),
        rungOf<findFish, XWing, 2>(),
        rungOf<findHiddenSubsets, HiddenPair, 2>(),
        rungOf<findNakedSubsets, NakedTriple, 3>(),
        rungOf<findFish, Swordfish, 3>(),
        rungOf<findHiddenSubsets, HiddenTriple, 3>(),
        rungFrom(Skyscraper, TurbotFish, findWith<findStrongLinks, 2, false>),
        rungOf<findFinnedFish, FinnedXWing, 2>(),
        rungFrom(EmptyRectangle, GroupedTurbotFish, findWith<findStrongLinks, 2, true>),
        rungFor(XyWing, findXyWings),
        rungFor(XyzWing, findXyzWings),
        rungFrom(UniqueRectangle, UniqueLoop, findUniqueLoops),
        rungOf<findNakedSubsets, NakedQuad, 4>(),
        rungOf<findFish, Jellyfish, 4>(),
        rungOf<findHiddenSubsets, HiddenQuad, 4>(),
        rungFor(ThreeStrongLinks, findWith<findStrongLinks, 3, false>),
        rungOf<findFinnedFish, FinnedSwordfish, 3>(),
        harder(groupedLinksRating, rungFor(ThreeStrongLinks, findWith<findStrongLinks, 3, true>)),
        rungOf<findLargeWings, WxyzWing, 4>(),
        rungFor(Bug, findBug),
        rungFor(FourStrongLinks, findWith<findStrongLinks, 4, false>),
        rungOf<findFinnedFish, FinnedJellyfish, 4>(),
        harder(groupedLinksRating, rungFor(FourStrongLinks, findWith<findStrongLinks, 4, true>)),
        rungOf<findLargeWings, VwxyzWing, 5>(),
        rungFor(AlignedPairExclusion, findAlignedPairExclusions),
        rungOf<findLargeWings, UvwxyzWing, 6>(),
        rungFor(Colouring, findColouring),
        rungFrom(XChain, ContinuousLoop, findShortChains),
        rungFor(WWing, findWWings),
        Rung{XChain, ContinuousLoop, baseRating(WWing), findLongChains},
        rungFor(HiddenRectangle, findHiddenRectangles),
        rungFor(AlsXz, findAlsXz),
        rungFor(Nishio, findNishio),
        rungFrom(CellForcingChain, RegionForcingChain, findStaticForcingChains),
        rungFor(DynamicForcingChain, findWith<findDynamicForcingChains, false>),
        Rung{DynamicForcingChain, DynamicForcingChain, patternChainRating,
             findWith<findDynamicForcingChains, true>},
    };
    return ladder;
}

std::vector<Rung> sumRungs()
{
    using enum Technique;
    return {
        rungFor(CageLastCell, findCageLastCells),
        rungOf<findCageCombinations, UniqueCombination>(),
        innieRung<Innie, 0, 1, Reach::OneHouse>(),
        innieRung<Outie, 0, 1, Reach::OneHouse>(),
        rungOf<findCageCombinations, CageCombinations>(),
        ratingRung<findCageLayouts, CageLayouts, 0, 2, 2>(),
        rungFor(CagePointing, findCagePointing),
        innieRung<Innie, 13, 1, Reach::SeveralHouses>(),
        innieRung<Outie, 15, 1, Reach::SeveralHouses>(),
        rungFor(CageClaiming, findCageClaiming),
        ratingRung<findCageLayouts, CageLayouts, 10, 3, 3>(),
        innieRung<InnieSum, 0, 2, Reach::OneHouse>(),
        innieRung<OutieSum, 0, 2, Reach::OneHouse>(),
        ratingRung<findCageLayouts, CageLayouts, 15, 4, maxSize>(),
        innieRung<InnieSum, 4, 2, Reach::SeveralHouses>(),
        innieRung<OutieSum, 3, 2, Reach::SeveralHouses>(),
        innieRung<InnieSum, 7, 3>(),
        rungFor(ClashingCombination, findClashingCombinations),
        innieRung<OutieSum, 9, 3>(),
        innieRung<InnieSum, 14, 4>(),
        innieRung<OutieSum, 16, 4>(),
        innieRung<InnieOutieDifference, 0, 2>(),
        innieRung<InnieOutieDifference, 3, 3>(),
        innieRung<InnieOutieDifference, 6, 4>(),
    };
}

/// Its steps go under the techniques of their constraints' kinds.
template<auto Find, int Rating, auto... Arguments>
Rung ruleRung()
{
    return {Technique::VariantRule, Technique::ExtraRegion, Rating, findWith<Find, Rating, Arguments...>};
}

std::vector<Rung> ruleRungs()
{
    using enum Technique;
    constexpr int byCandidates = candidateRuleRating;
    return {
        ruleRung<findSumLastCells, 12>(),
        ruleRung<findPairsOfDigits, 12>(),
        ruleRung<findRelations, 12>(),
        ruleRung<findSandwichReach, 12>(),
        ruleRung<findSumBounds, 16>(),
        ruleRung<findPairsOfCandidates, byCandidates>(),
        ruleRung<findRelations, byCandidates>(),
        ruleRung<findSandwichReach, byCandidates>(),
        ruleRung<findSumBounds, byCandidates>(),
        ruleRung<findSumWays, 26, 2>(),
        ruleRung<findSeenPlaces, 26>(),
        ratingRung<findNeededDigits, RulePointing, 0>(),
        ratingRung<findPairPointing, RulePointing, 0>(),
        ruleRung<findParityCounts, 28>(),
        ruleRung<findCrowdedPartners, 29>(),
        ruleRung<findSandwichMisfits, 29>(),
        ruleRung<findSeenSets, 30, 2, 2>(),
        ratingRung<findSumPointing, RulePointing, 6>(),
        ruleRung<findClashingPlaces, 34>(),
        ruleRung<findSumWays, 35, 3>(),
        ruleRung<findSandwichWays, 35, 3>(),
        ruleRung<findSeenSets, 36, 3, 5>(),
        ruleRung<findRelations, 38>(),
        ruleRung<findSumWays, 40, 4>(),
        ruleRung<findSandwichWays, 42, 8>(),
        ruleRung<findRuleWays, 42>(),
        ruleRung<findHouseSums, 44, Reach::OneHouse>(),
        ruleRung<findSumWays, 48, 5>(),
        ruleRung<findHouseSums, 56, Reach::SeveralHouses>(),
    };
}

std::vector<Rung> extraRegionRungs()
{
    using enum Technique;
    return {rungOf<findIntersections, ExtraRegion>(), ratingRung<findHiddenRegions, ExtraRegion, 14>()};
}

// What a board has beside its usual houses, as bits.
constexpr unsigned withSums = 1;
constexpr unsigned withRules = 2;
constexpr unsigned withExtraRegions = 4;
constexpr unsigned ladderCount = 8;

std::vector<Rung> ladderWith(unsigned has)
{
    std::vector<Rung> ladder(plainRungs().begin(), plainRungs().end());
    // Swapping the digits of a deadly pattern keeps the houses, but may break any other rule.
    if ((has & (withSums | withRules)) != 0)
        std::erase_if(ladder, [](const Rung &rung) { return family(rung.first) == Family::Uniqueness; });
    for (const auto &[part, added] : {std::pair(withSums, &sumRungs), std::pair(withRules, &ruleRungs),
                                      std::pair(withExtraRegions, &extraRegionRungs)}) {
        for (const Rung &rung : (has & part) != 0 ? added() : std::vector<Rung>()) {
            const auto isHarder = [&](const Rung &other) { return other.rating > rung.rating; };
            ladder.insert(std::ranges::find_if(ladder, isHarder), rung);
        }
    }
    return ladder;
}

} // namespace

std::span<const Rung> rungs(const Geometry &geometry)
{
    const Rules &rules = geometry.rules();
    if (rules.areUnread())
        return {};
    const bool hasRules = !rules.limitedCells().empty() || !rules.groups().empty()
                          || !rules.equations().empty() || !rules.relations().empty();
    const bool hasExtraRegions = std::ranges::count(rules.houses(), HouseKind::Extra, &House::kind) > 0;
    const unsigned has = (rules.sums().empty() ? 0U : withSums) | (hasRules ? withRules : 0U)
                         | (hasExtraRegions ? withExtraRegions : 0U);
    if (has == 0)
        return plainRungs();
    static const auto ladders = [] {
        std::array<std::vector<Rung>, ladderCount> all;
        for (unsigned each = 1; each < ladderCount; ++each)
            all[each] = ladderWith(each);
        return all;
    }();
    return ladders[has];
}

std::vector<Rung> extraRungs(const Geometry &geometry)
{
    using enum Technique;
    const std::span<const Rung> ladder = rungs(geometry);
    if (ladder.empty())
        return {};
    std::vector<Rung> extras;
    if (geometry.hasBoxes() && geometry.boxWidth() == 0)
        extras.push_back(rungFor(LawOfLeftovers, findLeftovers));
    if (std::ranges::count(ladder, UniqueRectangle, &Rung::first) > 0)
        extras.push_back(rungFor(AvoidableRectangle, findAvoidableRectangles));
    extras.insert(extras.end(),
                  {rungOf<findComplexFish, FrankenFish>(), rungFor(SueDeCoq, findSueDeCoq),
                   rungFor(MultiColouring, findMultiColouring), rungOf<findGroupedChains, GroupedLoop>(),
                   rungOf<findGroupedChains, GroupedAic>(), rungFor(Medusa, findMedusas),
                   rungOf<findComplexFish, MutantFish>(), rungOf<findSetChains, AlsXyWing>(),
                   rungOf<findGroupedChains, AlsLoop>(), rungOf<findGroupedChains, AlsAic>(),
                   rungOf<findSetChains, AlsChain>(), rungFor(DeathBlossom, findDeathBlossoms)});
    return extras;
}

std::int64_t Rung::workOn(const Candidates &board) const
{
    // Measured: whatever the board, a rung's time is about in proportion to the candidates.
    const int perCandidate = rating < 17                           ? 3
                             : rating < 40 || isAboutConstraints() ? 18
                             : rating < 57                         ? 90
                             : rating < 75                         ? 600
                             : rating < patternChainRating         ? 3'000
                                                                   : 40'000;
    std::int64_t candidates = 0;
    for (const Digit digit : board.geometry().digits())
        candidates += board.cellsWith(digit).count();
    return candidates * perCandidate;
}

void Rung::climb(Search &search) const
{
    // Chains of one rating still differ in length, so all are compared.
    search.settleFor(isChain(first) || !isOnLadder(first) ? 0 : rating);
    find(search);
}

} // namespace nonet::detail

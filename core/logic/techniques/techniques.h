#pragma once

#include "logic/search.h"

/// The finders, one file a family or a part of one. Each offers its steps to the search until that is done.
namespace nonet::detail {

void findLastCells(Search &search);
void findHiddenSinglesInBoxes(Search &search);
void findHiddenSinglesInLines(Search &search);
void findNakedSingles(Search &search);

/// Place all singles of one kind without describing them, for grading. They say whether there were any.
bool placeLastCells(Candidates &board);
bool placeHiddenSinglesInBoxes(Candidates &board);
bool placeHiddenSinglesInLines(Candidates &board);
bool placeNakedSingles(Candidates &board);

void findIntersections(Search &search, Technique technique);
void findNakedSubsets(Search &search, Technique technique, int size);
void findHiddenSubsets(Search &search, Technique technique, int size);
void findFish(Search &search, Technique technique, int size);
void findFinnedFish(Search &search, Technique technique, int size);

/// Chains of `length` strong links on one digit, between single cells or with groups of them.
void findStrongLinks(Search &search, int length, bool grouped);
void findColouring(Search &search);

void findXyWings(Search &search);
void findXyzWings(Search &search);
void findWWings(Search &search);

/// Rectangles and loops of types 1 to 5.
void findUniqueLoops(Search &search);
void findHiddenRectangles(Search &search);
void findBug(Search &search);

/// A cell with two candidates and an almost locked set, with `size` cells between them.
void findLargeWings(Search &search, Technique technique, int size);
void findAlsXz(Search &search);
void findAlignedPairExclusions(Search &search);

/// Chains and loops rated from `lowest` to `highest`.
void findChains(Search &search, int lowest, int highest);

void findNishio(Search &search);
void findStaticForcingChains(Search &search);
void findDynamicForcingChains(Search &search, bool withPatterns);

// The finders that are off the ladder.

void findLeftovers(Search &search);
/// Franken or mutant fish of two to four houses, with fins or without.
void findComplexFish(Search &search, Technique technique);
void findMultiColouring(Search &search);
void findMedusas(Search &search);
void findAvoidableRectangles(Search &search);
void findSueDeCoq(Search &search);
/// ALS-XY-wings, or the chains of more sets.
void findSetChains(Search &search, Technique technique);
void findDeathBlossoms(Search &search);
/// Chains or loops, with groups or with almost locked sets too, as the technique has it.
void findGroupedChains(Search &search, Technique technique);

void findCageLastCells(Search &search);
/// By the sum alone: a unique combination, or several.
void findCageCombinations(Search &search, Technique technique);
/// By the candidates too, in cages with so many empty cells.
void findCageLayouts(Search &search, int rating, int fewestCells, int mostCells);
void findCagePointing(Search &search);
void findCageClaiming(Search &search);
void findClashingCombinations(Search &search);

enum class Reach { OneHouse, SeveralHouses, Any };
/// The rule of 45, where it leaves just so many `cells`: innies, outies or both, as the technique has it.
void findInnies(Search &search, int rating, Technique technique, int cells, Reach reach);

// The finders for constraints. Where one serves two rungs, the lower reads only the digits written in a rule,
// and the one from candidateRuleRating on reads candidates too.

void findPairsOfDigits(Search &search, int rating);
void findPairsOfCandidates(Search &search, int rating);
void findPairPointing(Search &search, int rating);
void findCrowdedPartners(Search &search, int rating);
void findParityCounts(Search &search, int rating);

void findSeenPlaces(Search &search, int rating);
void findClashingPlaces(Search &search, int rating);
/// Naked subsets of so many cells, among cells that differ by a rule.
void findSeenSets(Search &search, int rating, int fewest, int most);
void findHiddenRegions(Search &search, int rating);

void findSumLastCells(Search &search, int rating);
void findSumBounds(Search &search, int rating);
void findSumWays(Search &search, int rating, int emptyCells);
void findSumPointing(Search &search, int rating);
void findHouseSums(Search &search, int rating, Reach reach);

void findSandwichReach(Search &search, int rating);
void findSandwichMisfits(Search &search, int rating);
void findSandwichWays(Search &search, int rating, int mostWays);

void findRelations(Search &search, int rating);
void findNeededDigits(Search &search, int rating);
void findRuleWays(Search &search, int rating);

/// What the scale adds for a chain of so many statements: a tenth for passing each of 6, 8, 10, 14, 18, 26...
constexpr int lengthRating(int nodes)
{
    int tenths = 0;
    for (int bound = 4; nodes - 2 > bound; ++tenths)
        bound = tenths % 2 == 0 ? bound * 3 / 2 : bound * 4 / 3;
    return tenths;
}

inline constexpr int lineSingleRating = 15;
/// What groups of cells add to three or four strong links.
inline constexpr int groupedLinksRating = 3;
inline constexpr int patternChainRating = 90;

} // namespace nonet::detail

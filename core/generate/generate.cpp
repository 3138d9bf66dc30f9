#include <nonet/generate/generate.h>

#include "board/rules.h"
#include "generate/dealer.h"
#include "generate/killer_dealer.h"
#include "generate/modern_dealer.h"
#include "generate/practice_stock.h"
#include "generate/random_jigsaw.h"
#include "generate/random_solution.h"
#include "generate/thinning.h"

#include <nonet/board/shuffle.h>
#include <nonet/logic/ladder.h>
#include <nonet/logic/typical_time.h>

#include <algorithm>
#include <limits>
#include <tuple>

namespace nonet {
namespace {

// With room to spare, so that every request is answered within ten seconds.
constexpr std::int64_t mostEffort = 4 * detail::Effort::second;

/// A killer's own cages come later, with its solution. Until then one cage stands for them.
GeometryPtr firstBoardOf(BoardKind kind, Random &random)
{
    switch (kind.variant) {
    case Variant::Classic:
    default: break;
    case Variant::Diagonal: return *Geometry::diagonal(kind.size);
    case Variant::Jigsaw: return detail::randomJigsaw(kind.size, random);
    case Variant::Killer: return *Geometry::make({.size = kind.size, .cages = {{.cells = {0}, .sum = 1}}});
    }
    return *Geometry::boxed(kind.size);
}

bool cluesFit(const Request &request, Symmetry symmetry)
{
    return detail::OrbitTally(detail::orbitsOf(*request.geometry, symmetry))
        .canTotal(request.clues.value_or(0));
}

bool hasSeveralSolutions(const Request &request)
{
    return request.clues && *request.clues < fewestUniqueClues(*request.geometry);
}

std::optional<DealError> contradiction(const Request &request)
{
    const Geometry &geometry = *request.geometry;
    const int clues = request.clues.value_or(0);
    if (request.technique && !appliesTo(*request.technique, geometry))
        return DealError::TechniqueNotOnBoard;
    if (clues < 0 || clues > geometry.cellCount())
        return DealError::CluesOutOfRange;
    if (request.symmetry && !cluesFit(request, *request.symmetry))
        return DealError::CluesBreakSymmetry;
    const std::optional<Level> level = detail::levelAskedFor(request);
    if (!level)
        return std::nullopt;
    if (hasSeveralSolutions(request))
        return DealError::TooFewCluesToGrade;
    if (request.technique && *level < typicalLevel(*request.technique))
        return DealError::TechniqueAboveLevel;
    if (request.kind && std::ranges::count(levelsOf(*request.kind), *level) == 0)
        return DealError::LevelOutOfReach;
    if (clues > mostClues(geometry, *level))
        return DealError::TooManyCluesForLevel;
    return std::nullopt;
}

Symmetry preferredSymmetry(const Request &request)
{
    if (request.symmetry)
        return *request.symmetry;
    // Small boards reach their hardest levels only with the fewest clues, which are seldom symmetric.
    const int size = request.geometry->size();
    const bool smallestBoxes = size == 4 && request.geometry->boxWidth() != 0;
    if (size <= 6 && detail::levelAskedFor(request) > (smallestBoxes ? Level::Beginner : Level::Expert))
        return Symmetry::None;
    // Symmetric puzzles grow rare below this share of the cells: 24 clues on the classic board.
    constexpr int sparsePercent = 29;
    const bool sparse = request.clues && !hasSeveralSolutions(request)
                        && *request.clues * 100 < request.geometry->cellCount() * sparsePercent;
    return !sparse && cluesFit(request, Symmetry::Rotate180) ? Symmetry::Rotate180 : Symmetry::None;
}

Result<Grid, DealError> dealSolvable(const Request &request, Symmetry symmetry, Random &random,
                                     const CancelToken &cancel)
{
    detail::Effort effort(mostEffort, cancel);
    const std::optional<Grid> solution = detail::randomSolution(request.geometry, random, effort);
    if (cancel.cancelled())
        return DealError::Cancelled;
    if (!solution)
        return effort.mayGoOn() ? DealError::BoardHasNoSolution : DealError::NotFound;
    return detail::sampled(*solution, detail::orbitsOf(*request.geometry, symmetry), *request.clues, random);
}

Result<Grid, DealError> dealUnique(const Request &request, Symmetry symmetry, std::int64_t work,
                                   Random &random, const CancelToken &cancel)
{
    detail::Effort effort(work, cancel);
    if (request.kind && request.kind->variant == Variant::Killer)
        return detail::KillerDealer(request, symmetry, effort, random).deal();
    return detail::Dealer(request, symmetry, effort, random).deal();
}

/// Whether the puzzles of the technique's lesson are of the kind asked for.
bool stockMayServe(const Request &request)
{
    if (!request.technique || request.clues || request.symmetry.value_or(Symmetry::None) != Symmetry::None)
        return false;
    return family(*request.technique) == Family::Cages ? request.kind == BoardKind{9, Variant::Killer}
                                                       : request.geometry->isClassic();
}

Result<Grid, DealError> dealFromStock(const Request &request, Random &random, const CancelToken &cancel)
{
    detail::Effort effort(mostEffort / 8, cancel);
    detail::Judge judge(request, effort);
    while (effort.mayGoOn()) {
        Grid puzzle = shuffled(detail::storedPuzzleFor(*request.technique, random), random);
        if (judge.suits(puzzle))
            return puzzle;
    }
    return judge.outcome(std::nullopt);
}

Result<Grid, DealError> dealOnBoard(const Request &request, Random &random, const CancelToken &cancel)
{
    if (const std::optional<DealError> error = contradiction(request))
        return *error;
    const Symmetry symmetry = preferredSymmetry(request);
    if (hasSeveralSolutions(request))
        return dealSolvable(request, symmetry, random, cancel);

    // The rarest techniques turn up about once in a whole search, and nested chains not at all.
    if (stockMayServe(request) && request.technique == Technique::NestedForcingChain)
        return dealFromStock(request, random, cancel);
    if (stockMayServe(request)) {
        auto puzzle = dealUnique(request, symmetry, mostEffort, random, cancel);
        return puzzle ? puzzle : dealFromStock(request, random, cancel);
    }
    if (request.symmetry || !request.clues || symmetry == Symmetry::None)
        return dealUnique(request, symmetry, mostEffort, random, cancel);
    // A clue count outranks a symmetry that nobody asked for, so that gets only a short try.
    if (auto puzzle = dealUnique(request, symmetry, mostEffort / 6, random, cancel))
        return puzzle;
    return dealUnique(request, Symmetry::None, mostEffort - mostEffort / 6, random, cancel);
}

/// The first puzzle within a quarter of the level's time or, of the first ten, the nearest to it.
Result<Grid, DealError> dealTypical(const Request &request, Random &random, const CancelToken &cancel)
{
    constexpr double tolerated = 1.25;
    constexpr int mostDeals = 10;
    Grid nearest;
    double least = std::numeric_limits<double>::max();
    for (int deal = 0; deal < mostDeals && least > tolerated; ++deal) {
        auto puzzle = dealOnBoard(request, random, cancel);
        if (!puzzle)
            return puzzle;
        const double ratio = typicalMinutes(*puzzle, cancel).value_or(0) / typicalMinutes(*request.level);
        if (cancel.cancelled())
            return DealError::Cancelled;
        if (const double distance = std::max(ratio, 1 / ratio); distance < least)
            std::tie(nearest, least) = std::pair(*puzzle, distance);
    }
    return nearest;
}

Result<Grid, DealError> dealPlaced(const Request &request, Random &random, const CancelToken &cancel)
{
    const bool byLevelAlone = request.level && !request.clues && !request.technique;
    return request.typical && byLevelAlone && request.geometry->isClassic()
               ? dealTypical(request, random, cancel)
               : dealOnBoard(request, random, cancel);
}

} // namespace

int fewestUniqueClues(const Geometry &geometry)
{
    const detail::Invariance invariance = geometry.rules().invariance();
    if (!invariance.digitsSwap)
        return 0;
    // The minimum is known, from exhaustive searches, for the smaller boards with plain boxes.
    if (geometry.boxWidth() != 0 && invariance.linesMove) {
        switch (geometry.size()) {
        case 4: return 4;
        case 6: return 8;
        case 8: return 14;
        case 9: return 17;
        default: break;
        }
    }
    // Two digits that are both missing from the clues can be swapped.
    return geometry.size() - 1;
}

int mostClues(const Geometry &geometry, Level level)
{
    constexpr std::array<int, allLevels.size()> classicLimits{81, 68, 65, 66, 62, 50};
    return classicLimits[static_cast<std::size_t>(level)] * geometry.cellCount() / classicLimits.front();
}

Result<Grid, DealError> generate(const Request &request, Random &random, const CancelToken &cancel)
{
    if (!request.kind)
        return dealPlaced(request, random, cancel);
    if (std::ranges::count(dealtSizes, request.kind->size) == 0)
        return DealError::SizeNotDealt;
    if (levelsOf(*request.kind).empty())
        return DealError::SizeNotDealt;
    if (request.kind->variant >= Variant::Modern) {
        detail::Effort effort(mostEffort, cancel);
        return detail::dealModern(request, effort, random);
    }
    Request placed = request;
    placed.geometry = firstBoardOf(*request.kind, random);
    return dealPlaced(placed, random, cancel);
}

} // namespace nonet

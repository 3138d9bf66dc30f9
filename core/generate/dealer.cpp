#include "generate/dealer.h"

#include "generate/carving.h"
#include "generate/low_clue_stock.h"
#include "generate/random_jigsaw.h"
#include "generate/random_solution.h"
#include "generate/thinning.h"
#include "logic/techniques/techniques.h"

#include <nonet/board/shuffle.h>

#include <algorithm>

namespace nonet::detail {
namespace {

/// Filling a classic grid, or drawing a share of a jigsaw's regions. Solving is paid for as it is done.
std::int64_t effortOfAttempt(const Geometry &geometry)
{
    return geometry.cellCount() * (geometry.boxWidth() == 0 ? 2'000 : 250);
}

/// An exchange solves hundreds of sparse puzzles, and more for each cell of its orbits. Other boards than the
/// classic pay for those by the guess.
std::int64_t effortOfExchange(const Geometry &geometry, Symmetry symmetry)
{
    if (!geometry.isClassic())
        return geometry.cellCount() * Effort::microsecond;
    return Effort::microsecond
           * (symmetry == Symmetry::None       ? 500
              : symmetry == Symmetry::Rotate90 ? 3'000
                                               : 1'000);
}

/// Thinning blindly makes nearly every puzzle that is large, or has more rules than its houses, extreme.
bool needsCarving(const Geometry &geometry)
{
    return geometry.size() > 9 || !geometry.hasOnlyHouses();
}

/// The share of the cells that stay given. With no clue to spare, even singles make a long hunt.
int comfortablePercent(const Geometry &geometry, std::optional<Level> level)
{
    if (!geometry.hasOnlyHouses())
        return 0;
    if (level == Level::Beginner)
        return 50;
    // Above 9x9, proving the last few clues needless can take minutes.
    return level == Level::Easy || geometry.size() > 9 ? 42 : 0;
}

int cellsBeyondSingles(const Grid &puzzle)
{
    Candidates board(puzzle);
    while (placeNakedSingles(board) || placeHiddenSinglesInBoxes(board) || placeHiddenSinglesInLines(board)) {
    }
    return board.emptyCells().count();
}

} // namespace

Dealer::Dealer(const Request &request, Symmetry symmetry, Effort &effort, Random &random)
    : m_request(request)
    , m_judge(request, effort)
    , m_level(m_judge.level())
    , m_symmetry(symmetry)
    , m_orbits(orbitsOf(*request.geometry, symmetry))
    , m_random(random)
    , m_effort(effort)
{}

Result<Grid, DealError> Dealer::deal()
{
    std::optional<Grid> puzzle;
    if (m_request.geometry->isClassic() && m_symmetry == Symmetry::None && m_request.clues
        && *m_request.clues <= mostStockClues)
        puzzle = fromStock(lowClueStock(*m_request.clues));
    GeometryPtr geometry = m_request.geometry;
    const bool ownRegions = m_request.kind && m_request.kind->variant == Variant::Jigsaw;
    for (; !puzzle && m_effort.mayGoOn(); ++m_attempts, m_effort.spend(effortOfAttempt(*geometry))) {
        // Some layouts make far harder puzzles than others.
        constexpr int attemptsPerLayout = 4;
        if (ownRegions && m_attempts > 0 && m_attempts % attemptsPerLayout == 0)
            geometry = randomJigsaw(geometry->size(), m_random);
        const std::optional<Grid> solution = randomSolution(geometry, m_random, m_effort);
        if (solution)
            puzzle = fromSolution(*solution);
        else if (m_effort.mayGoOn())
            return DealError::BoardHasNoSolution;
    }
    return m_judge.outcome(puzzle);
}

std::optional<Grid> Dealer::fromStock(const std::vector<Grid> &stock)
{
    std::vector<Grid> order = stock;
    m_random.shuffle(order);
    ClueWalk walk(m_orbits, *m_request.clues, m_random, m_effort);
    for (const Grid &stored : order) {
        Grid puzzle = shuffled(stored, m_random);
        if (m_judge.suits(puzzle))
            return puzzle;
        walk.add(puzzle, puzzle.filledCount());
    }
    return walkedTo(walk, std::numeric_limits<int>::max());
}

std::optional<Grid> Dealer::fromSolution(const Grid &solution)
{
    const Grid puzzle = needsCarving(solution.geometry())
                            ? carved(solution, m_orbits, thinningFloor(), m_judge, m_random)
                            : thinned(solution, m_orbits, thinningFloor(), m_random, m_effort);
    if (m_request.clues && puzzle.filledCount() > *m_request.clues) {
        constexpr int stepsPerWalk = 2'000;
        ClueWalk walk(m_orbits, *m_request.clues, m_random, m_effort);
        walk.add(puzzle, puzzle.filledCount());
        return walkedTo(walk, stepsPerWalk);
    }
    if (m_level == Level::Extreme && puzzle.geometry().size() <= 6 && !m_request.clues)
        return climbedFrom(puzzle);
    if (!isWorthGrading(puzzle) || !m_judge.suits(puzzle))
        return std::nullopt;
    return m_request.clues ? padded(puzzle, solution) : puzzle;
}

std::optional<Grid> Dealer::walkedTo(ClueWalk &walk, int steps)
{
    for (int step = 0; step < steps && !walk.isExhausted() && m_effort.mayGoOn(); ++step) {
        m_effort.spend(effortOfExchange(*m_request.geometry, m_symmetry));
        for (const Grid &puzzle : walk.step()) {
            if (puzzle.filledCount() == m_request.clues && m_judge.suits(puzzle))
                return puzzle;
            walk.add(puzzle, puzzle.filledCount());
        }
    }
    return std::nullopt;
}

/// One small puzzle in thousands is extreme, but hard puzzles are more often a few exchanges away from one.
std::optional<Grid> Dealer::climbedFrom(const Grid &start)
{
    constexpr int stepsPerClimb = 20;
    ClueWalk walk(m_orbits, 0, m_random, m_effort);
    walk.add(start, 0);
    Miss miss;
    for (int step = 0; step < stepsPerClimb && !walk.isExhausted() && m_effort.mayGoOn(); ++step) {
        m_effort.spend(effortOfExchange(start.geometry(), m_symmetry));
        for (const Grid &puzzle : walk.step()) {
            if (m_judge.fitOf(puzzle, Level::Extreme, &miss) == Fit::Right && m_judge.usesTechnique(puzzle))
                return puzzle;
            walk.add(puzzle, -miss.rating);
        }
    }
    return std::nullopt;
}

/// Gives more of the solution wherever that leaves the puzzle as hard as was asked.
std::optional<Grid> Dealer::padded(Grid puzzle, const Grid &solution)
{
    Orbits order = emptyOrbits(puzzle, m_orbits);
    m_random.shuffle(order);
    OrbitTally untried(order);
    int missing = *m_request.clues - puzzle.filledCount();
    for (const Orbit &orbit : order) {
        untried = untried.without(orbit);
        if (!untried.canTotal(missing - orbit.size()))
            continue;
        Grid fuller = orbit.addedTo(puzzle, solution);
        if (m_judge.suits(fuller)) {
            puzzle = std::move(fuller);
            missing -= orbit.size();
        }
    }
    return missing == 0 ? std::optional(puzzle) : std::nullopt;
}

int Dealer::thinningFloor()
{
    if (m_request.clues && m_level <= Level::Beginner)
        return *m_request.clues;

    // Small boards need sparser grids to be hard at all, so the floor sinks while attempts fail.
    constexpr int attemptsPerClue = 16;
    constexpr int variety = 4;
    const int comfortable =
        m_request.geometry->cellCount() * comfortablePercent(*m_request.geometry, m_level) / 100;
    const int floor = std::max(comfortable + 1 - m_random.below(variety) - m_attempts / attemptsPerClue, 0);
    if (m_request.clues) // Whole orbits of any size can then make up the difference.
        return *m_request.clues - std::max(*m_request.clues - floor, 0) / Orbit::largest * Orbit::largest;
    return OrbitTally(m_orbits).canTotal(floor) ? floor : floor / Orbit::largest * Orbit::largest;
}

/// Where singles stall with over half the board empty, an expert puzzle tends to need chain after chain, and
/// takes three times as long to grade. While there is a choice, it is quicker to deal another.
bool Dealer::isWorthGrading(const Grid &puzzle) const
{
    constexpr int choosyAttempts = 100;
    if (m_level != Level::Expert || !puzzle.geometry().isClassic() || m_request.clues || m_request.technique
        || m_attempts >= choosyAttempts)
        return true;
    const int left = cellsBeyondSingles(puzzle);
    return left > 0 && left <= m_request.geometry->cellCount() / 2;
}

} // namespace nonet::detail

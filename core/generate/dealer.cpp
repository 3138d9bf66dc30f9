#include "generate/dealer.h"

#include "generate/low_clue_stock.h"
#include "generate/random_solution.h"
#include "generate/thinning.h"

#include <nonet/board/shuffle.h>
#include <nonet/logic/grade.h>

#include <algorithm>

namespace nonet::detail {
namespace {

// Effort is counted, never timed, so that a seed gives the same outcome on every machine.
// One unit is about the work of thinning a grid.
constexpr int effortForLevel = 30'000;
constexpr int effortForTechnique = 300'000;
constexpr int effortOfExchange = 4;
constexpr int stepsPerWalk = 2'000;

int effortOfGrading(Level limit)
{
    constexpr std::array<int, allLevels.size()> efforts{1, 1, 1, 2, 10, 100};
    return efforts[static_cast<std::size_t>(limit)];
}

/// The share of the cells that stay given. A beginner's puzzle with nothing to spare is a long hunt, not an
/// easy one.
int comfortablePercent(const Request &request)
{
    const std::optional<Level> level =
        request.technique && !request.level ? typicalLevel(*request.technique) : request.level;
    // Above 9x9, proving the last few clues needless can take minutes.
    const int least = request.geometry->size() > 9 ? 42 : 0;
    return std::max(least, level == Level::Beginner ? 50 : level == Level::Easy ? 41 : 0);
}

} // namespace

Dealer::Dealer(const Request &request, Symmetry symmetry, Random &random, const CancelToken &cancel)
    : m_request(request)
    , m_symmetry(symmetry)
    , m_orbits(orbitsOf(*request.geometry, symmetry))
    , m_random(random)
    , m_cancel(cancel)
    , m_effortLeft(request.technique ? effortForTechnique : effortForLevel)
{}

Result<Grid, DealError> Dealer::deal()
{
    std::optional<Grid> puzzle;
    if (m_request.geometry->isClassic() && m_symmetry == Symmetry::None && m_request.clues
        && *m_request.clues <= mostStockClues)
        puzzle = fromStock(lowClueStock(*m_request.clues));
    for (; !puzzle && mayGoOn(); ++m_attempts, --m_effortLeft) {
        const std::optional<Grid> solution = randomSolution(m_request.geometry, m_random, m_cancel);
        if (solution)
            puzzle = fromSolution(*solution);
        else if (!m_cancel.cancelled())
            return DealError::BoardHasNoSolution;
    }
    if (m_cancel.cancelled())
        return DealError::Cancelled;
    if (!puzzle)
        return DealError::NotFound;
    return *puzzle;
}

std::optional<Grid> Dealer::fromStock(const std::vector<Grid> &stock)
{
    std::vector<Grid> order = stock;
    m_random.shuffle(order);
    ClueWalk walk(m_orbits, *m_request.clues, m_random, m_cancel);
    for (const Grid &stored : order) {
        const Grid puzzle = shuffled(stored, m_random);
        if (suits(puzzle))
            return puzzle;
        walk.add(puzzle, puzzle.filledCount());
    }
    return walkedTo(walk, m_effortLeft);
}

std::optional<Grid> Dealer::fromSolution(const Grid &solution)
{
    const Grid puzzle = thinned(solution, m_orbits, thinningFloor(), m_random, m_cancel);
    if (m_request.clues && puzzle.filledCount() > *m_request.clues) {
        ClueWalk walk(m_orbits, *m_request.clues, m_random, m_cancel);
        walk.add(puzzle, puzzle.filledCount());
        return walkedTo(walk, stepsPerWalk);
    }
    if (!suits(puzzle))
        return std::nullopt;
    return m_request.clues ? padded(puzzle, solution) : puzzle;
}

std::optional<Grid> Dealer::walkedTo(ClueWalk &walk, int steps)
{
    const int orbitSize = m_orbits[1].size();
    for (int step = 0; step < steps && !walk.isExhausted() && mayGoOn(); ++step) {
        m_effortLeft -= effortOfExchange * orbitSize;
        for (const Grid &puzzle : walk.step()) {
            if (puzzle.filledCount() == m_request.clues && suits(puzzle))
                return puzzle;
            walk.add(puzzle, puzzle.filledCount());
        }
    }
    return std::nullopt;
}

/// Gives more of the solution wherever that leaves the puzzle as hard as it was.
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
        if (suits(fuller)) {
            puzzle = std::move(fuller);
            missing -= orbit.size();
        }
    }
    return missing == 0 ? std::optional(puzzle) : std::nullopt;
}

int Dealer::thinningFloor()
{
    const bool graded = m_request.technique || m_request.level > Level::Beginner;
    if (m_request.clues && !graded)
        return *m_request.clues;

    // Small boards need sparser grids to be hard at all, so the floor sinks while attempts fail.
    constexpr int attemptsPerClue = 16;
    constexpr int variety = 4;
    const int comfortable = m_request.geometry->cellCount() * comfortablePercent(m_request) / 100;
    const int floor = std::max(comfortable + 1 - m_random.below(variety) - m_attempts / attemptsPerClue, 0);
    if (m_request.clues) // Whole orbits of any size can then make up the difference.
        return *m_request.clues - std::max(*m_request.clues - floor, 0) / Orbit::largest * Orbit::largest;
    return OrbitTally(m_orbits).canTotal(floor) ? floor : floor / Orbit::largest * Orbit::largest;
}

/// Whether the puzzle is of the level, and uses the technique, that were asked for.
bool Dealer::suits(const Grid &puzzle)
{
    if (m_request.technique)
        return usesTechnique(puzzle);
    if (!m_request.level)
        return true;
    // To be extreme is to defeat every easier technique, which is far quicker to show than how extreme.
    const Level limit = std::min(*m_request.level, Level::Expert);
    m_effortLeft -= effortOfGrading(limit);
    const std::optional<Grade> found = gradeUpTo(puzzle, limit, m_cancel);
    return (found ? found->level : Level::Extreme) == *m_request.level;
}

bool Dealer::usesTechnique(const Grid &puzzle)
{
    const Technique technique = *m_request.technique;
    const Level limit = m_request.level.value_or(typicalLevel(technique));
    m_effortLeft -= effortOfGrading(std::min(limit, Level::Expert));
    const std::optional<Grade> found = gradeUpTo(puzzle, limit, m_cancel);
    if (!found || found->rating < baseRating(technique)
        || found->level != m_request.level.value_or(found->level))
        return false;
    m_effortLeft -= effortOfGrading(found->level);
    const std::vector<Step> steps = solutionSteps(puzzle, Uniqueness::Known, m_cancel);
    return std::ranges::find(steps, technique, &Step::technique) != steps.end();
}

} // namespace nonet::detail

#include "generate/killer_dealer.h"

#include "board/random_member.h"
#include "generate/random_solution.h"
#include "generate/thinning.h"

#include <nonet/logic/grade.h>

#include <algorithm>
#include <limits>

namespace nonet::detail {
namespace {

/// Larger cages have more combinations, and so make harder puzzles.
CageSizes cageSizesFor(Level level, Fit fit, int size)
{
    constexpr std::array<CageSizes, 6> mixes{
        {{14, 3, 0, 0}, {12, 5, 1, 0}, {8, 7, 2, 1}, {5, 7, 4, 2}, {3, 6, 5, 3}, {1, 5, 6, 5}}};
    // A small board needs larger cages to be as hard, and a large board smaller ones.
    const int shift = size > 9 ? -1 : size < 9 && level > Level::Easy ? 1 : 0;
    const int mix = static_cast<int>(level) + shift + (fit == Fit::TooEasy ? 1 : 0);
    return mixes[std::clamp(mix, 0, static_cast<int>(mixes.size()) - 1)];
}

int mostSingleCells(int size)
{
    return size * size / 36 + 1;
}

/// How many redrawings in a row may fail to bring the end nearer, before a clue is given or the grid dropped.
int patienceFor(Fit fit, Level level, int size)
{
    if (fit == Fit::TooEasy)
        return 60;
    return size > 9 ? 4 : level <= Level::Easy ? 10 : 30;
}

} // namespace

KillerDealer::KillerDealer(const Request &request, Symmetry symmetry, Effort &effort, Random &random)
    : m_request(request)
    , m_judge(request, effort)
    , m_size(request.geometry->size())
    , m_limit(m_judge.level().value_or(m_size > 9 ? Level::Medium : Level::Hard))
    , m_orbits(orbitsOf(*request.geometry, symmetry))
    , m_random(random)
    , m_effort(effort)
{}

Result<Grid, DealError> KillerDealer::deal()
{
    const GeometryPtr boxed = *Geometry::boxed(m_size);
    std::optional<Grid> puzzle;
    while (!puzzle && m_effort.mayGoOn()) {
        if (const std::optional<Grid> solution = randomSolution(boxed, m_random, m_effort))
            puzzle = fromSolution(*solution);
    }
    return m_judge.outcome(puzzle);
}

std::optional<Grid> KillerDealer::fromSolution(const Grid &solution)
{
    const bool mayGive = !m_request.clues && (m_limit <= Level::Easy || m_size > 9);
    const Grid givens = sampled(solution, m_orbits, m_request.clues.value_or(0), m_random);
    Draft draft =
        drafted(CageLayout(solution, cageSizesFor(m_limit, Fit::Right, m_size), m_random), givens, solution);
    for (int failures = 0; draft.fit != Fit::Right && m_effort.mayGoOn();) {
        if (failures >= patienceFor(draft.fit, m_limit, m_size)) {
            if (!mayGive || draft.fit == Fit::TooEasy)
                return std::nullopt;
            draft = withGivensAdded(draft, solution);
            failures = 0;
            continue;
        }
        ++failures;
        std::optional<Draft> next = redrawn(draft, solution);
        if (!next || next->distance > draft.distance)
            continue;
        if (next->distance < draft.distance)
            failures = 0;
        draft = std::move(*next);
    }
    if (draft.fit != Fit::Right || draft.cages.singleCellCount() > mostSingleCells(m_size))
        return std::nullopt;
    if (mayGive)
        draft = withoutSpareGivens(std::move(draft), solution);
    // The solver has the last word, so that a fault in a technique cannot reach a player as a second
    // solution.
    if (!m_judge.usesTechnique(draft.puzzle) || !m_effort.provesUnique(draft.puzzle))
        return std::nullopt;
    return draft.puzzle;
}

KillerDealer::Draft KillerDealer::drafted(const CageLayout &cages, const Grid &givens, const Grid &solution)
{
    Draft draft{.cages = cages, .puzzle = Grid(cages.geometry()), .focus = solution.geometry().cells()};
    std::ranges::copy(givens.bytes(), draft.puzzle.bytes().begin());
    m_effort.spend(m_size * m_size * Effort::microsecond / 4);
    // A puzzle that the techniques solve has one solution, as none of them assumes so among cages. But chains
    // are slower to fail than the solver.
    if (m_limit >= Level::Expert && !hasOneSolution(draft, solution))
        return draft;
    Miss miss;
    draft.fit = m_judge.fitOf(draft.puzzle, m_limit, &miss);
    if (draft.fit == Fit::TooEasy && !m_judge.level())
        draft.fit = Fit::Right;
    if (draft.fit == Fit::TooEasy)
        draft.distance = ratingBeyondTechniques - miss.rating;
    if (draft.fit == Fit::TooHard) {
        if (!miss.stall.emptyCells().empty())
            draft.focus = miss.stall.emptyCells();
        draft.distance = ratingBeyondTechniques;
        for (const Cell cell : miss.stall.emptyCells())
            draft.distance += miss.stall[cell].count();
    }
    return draft;
}

/// If not, the draft's focus is where two solutions differ, and further from the end than any that has one.
bool KillerDealer::hasOneSolution(Draft &draft, const Grid &solution)
{
    constexpr int guesses = 200;
    std::array<Grid, 2> found;
    const VariantOutcome outcome = m_effort.search({draft.puzzle, found.size(), found, &solution, guesses});
    if (outcome.isUnique())
        return true;
    for (const Cell cell : solution.geometry().cells()) {
        if (outcome.solutions == found.size() && found[1][cell] == solution[cell])
            draft.focus.erase(cell);
    }
    draft.distance = std::numeric_limits<int>::max();
    return false;
}

std::optional<KillerDealer::Draft> KillerDealer::redrawn(const Draft &draft, const Grid &solution)
{
    CageLayout cages = draft.cages;
    cages.redrawAround(randomMember(draft.focus, m_random), cageSizesFor(m_limit, draft.fit, m_size),
                       m_random);
    if (cages.singleCellCount() > std::max(mostSingleCells(m_size), draft.cages.singleCellCount()))
        return std::nullopt;
    return drafted(cages, draft.puzzle, solution);
}

KillerDealer::Draft KillerDealer::withGivensAdded(const Draft &draft, const Grid &solution)
{
    const Cell cell = randomMember(draft.focus, m_random);
    const auto orbit = std::ranges::find_if(
        m_orbits, [&](const Orbit &cells) { return std::ranges::count(cells, cell) != 0; });
    return drafted(draft.cages, orbit->addedTo(draft.puzzle, solution), solution);
}

KillerDealer::Draft KillerDealer::withoutSpareGivens(Draft draft, const Grid &solution)
{
    for (const Orbit &orbit : givenOrbits(draft.puzzle, m_orbits)) {
        if (!m_effort.mayGoOn())
            break;
        if (Draft fewer = drafted(draft.cages, orbit.takenFrom(draft.puzzle), solution);
            fewer.fit == Fit::Right)
            draft = std::move(fewer);
    }
    return draft;
}

} // namespace nonet::detail

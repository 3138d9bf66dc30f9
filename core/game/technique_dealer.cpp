#include <nonet/game/technique_dealer.h>

#include "game/step_hint.h"
#include "generate/fingerprint.h"

#include <nonet/board/shuffle.h>
#include <nonet/logic/grade.h>

#include <algorithm>

namespace nonet {
namespace {

Result<Grid, DealError> generateWith(Technique technique, BoardKind kind, Random &random,
                                     const CancelToken &cancel)
{
    // A random mixture may lack the technique's rule. That is told at once, so it costs little to draw again.
    constexpr int mostMixtures = 100;
    const int draws =
        kind.variant == Variant::Modern && family(technique) == Family::Constraints ? mostMixtures : 1;
    for (int draw = 1;; ++draw) {
        auto puzzle = generate({.technique = technique, .kind = kind}, random, cancel);
        if (puzzle || puzzle.error() != DealError::TechniqueNotOnBoard || draw == draws)
            return puzzle;
    }
}

/// No disguise changes it. A killer may have no givens, so each constraint counts by its distance from the
/// middle.
std::uint64_t identityOf(const Grid &puzzle)
{
    const int size = puzzle.geometry().size();
    const auto squared = [size](int line) { return (2 * line + 1 - size) * (2 * line + 1 - size); };
    std::uint64_t identity = detail::fingerprint(puzzle);
    for (const Constraint &constraint : puzzle.geometry().constraints()) {
        std::uint64_t place = 0;
        for (const Cell cell : constraint.cells)
            place += Random(squared(cell / size) + squared(cell % size)).next();
        identity += Random(place).next();
    }
    return identity;
}

std::optional<Exercise> hardestExerciseOf(const Grid &puzzle, const CancelToken &cancel)
{
    const std::vector<Step> steps = solutionSteps(puzzle, Uniqueness::Known, cancel);
    if (steps.empty())
        return std::nullopt;
    const auto hardest = std::ranges::max_element(steps, {}, &Step::rating);
    Candidates board(puzzle);
    for (auto step = steps.begin(); step != hardest; ++step)
        apply(*step, board);
    return detail::exerciseAt(puzzle, board, *hardest);
}

} // namespace

std::optional<DealError> whyNotDealt(Technique technique, BoardKind kind, const CancelToken &cancel)
{
    // The dealer refuses what it can before it starts to search.
    const CancelToken noSearch = CancelToken::cancellable();
    noSearch.cancel();
    Random random(1);
    if (const auto puzzle = generateWith(technique, kind, random, noSearch);
        !puzzle && puzzle.error() != DealError::Cancelled)
        return puzzle.error();
    if (kind.variant < Variant::Modern
        || (kind.variant == Variant::Modern && family(technique) == Family::Constraints))
        return std::nullopt;
    // A modern variant has no board until one is dealt.
    const auto specimen = generate({.level = Level::Beginner, .kind = kind}, random, cancel);
    if (specimen && !appliesTo(technique, specimen->geometry()))
        return DealError::TechniqueNotOnBoard;
    return std::nullopt;
}

TechniqueDealer::TechniqueDealer(Technique technique, BoardKind kind, std::uint64_t seed)
    : m_technique(technique)
    , m_kind(kind)
    , m_random(seed)
    // Those of the variants' rules have no stock.
    , m_stockIsSpent(family(technique) == Family::Constraints)
{}

Result<TechniqueDealer::Deal, DealError> TechniqueDealer::next(const CancelToken &cancel)
{
    // A fruitless search takes seconds, so it gets few chances until one has shown that it can succeed.
    const int mostFruitless = m_originals.empty() ? 2 : 4;
    std::optional<Deal> deal;
    while (!deal && m_fruitless < mostFruitless) {
        const auto puzzle = generateWith(m_technique, m_kind, m_random, cancel);
        if (!puzzle && puzzle.error() != DealError::NotFound)
            return puzzle.error();
        deal = ifNew(puzzle ? exerciseFrom(*puzzle, m_technique, cancel) : std::nullopt);
        m_fruitless = deal ? 0 : m_fruitless + 1;
        if (!deal)
            deal = fromStock(cancel);
    }
    if (!deal)
        deal = fromStock(cancel);
    if (!deal)
        deal = disguised(cancel);
    if (cancel.cancelled())
        return DealError::Cancelled;
    if (!deal)
        return DealError::NotFound;
    ++m_dealt;
    return std::move(*deal);
}

std::optional<TechniqueDealer::Deal> TechniqueDealer::ifNew(std::optional<Exercise> exercise)
{
    if (!exercise)
        return std::nullopt;
    const std::uint64_t identity = identityOf(exercise->position.givens);
    if (std::ranges::count(m_originals, identity, &Original::identity) != 0)
        return std::nullopt;
    m_originals.push_back({m_dealt, identity, exercise->position.givens});
    return Deal{std::move(*exercise), std::nullopt};
}

std::optional<TechniqueDealer::Deal> TechniqueDealer::fromStock(const CancelToken &cancel)
{
    // A technique has only a few stored puzzles, so that this many draws hardly ever miss one.
    constexpr int draws = 24;
    for (int draw = 0; draw < draws && !m_stockIsSpent && !cancel.cancelled(); ++draw) {
        Exercise exercise = cancellableExample(m_technique, m_random, cancel);
        if (cancel.cancelled() || kindOf(exercise.position.givens.geometry()) != m_kind)
            break;
        if (auto deal = ifNew(std::move(exercise)))
            return deal;
    }
    m_stockIsSpent = true;
    return std::nullopt;
}

std::optional<TechniqueDealer::Deal> TechniqueDealer::disguised(const CancelToken &cancel)
{
    if (m_originals.empty())
        return std::nullopt;
    const Original &original = m_originals[m_dealt % m_originals.size()];
    // A disguise changes which of two equal steps comes first, and now and then that bypasses the technique.
    constexpr int attempts = 8;
    for (int attempt = 0; attempt <= attempts; ++attempt) {
        const Grid puzzle = attempt < attempts ? reshaped(original.puzzle, m_random) : original.puzzle;
        if (auto exercise = exerciseFrom(puzzle, m_technique, cancel))
            return Deal{std::move(*exercise), original.index};
    }
    return std::nullopt;
}

bool agreesWith(const Position &position, const Grid &solution)
{
    const Candidates board = candidatesOf(position);
    for (const Cell cell : board.geometry().cells()) {
        if (board.digits()[cell] != solution[cell] && !board.contains({cell, solution[cell]}))
            return false;
    }
    return true;
}

std::optional<Exercise> exerciseAbout(const Position &position, const Verdict &verdict,
                                      std::optional<Technique> technique, const CancelToken &cancel)
{
    const Grid &puzzle = position.givens;
    if (verdict.solutions != Solutions::One || puzzle.geometry().hasUnreadRules()
        || !agreesWith(position, verdict.solution))
        return std::nullopt;
    const Candidates board = candidatesWith(position, verdict);
    if (board == Candidates(puzzle))
        return technique ? exerciseFrom(puzzle, *technique, cancel) : hardestExerciseOf(puzzle, cancel);
    std::optional<Step> step =
        technique ? findStep(board, *technique, cancel) : nextStep(board, Uniqueness::Known, cancel);
    return step ? std::optional(detail::exerciseAt(puzzle, board, std::move(*step))) : std::nullopt;
}

} // namespace nonet

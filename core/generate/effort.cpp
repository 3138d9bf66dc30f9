#include "generate/effort.h"

#include "logic/partial_grade.h"

#include <algorithm>

namespace nonet::detail {

VariantOutcome Effort::search(VariantTask task)
{
    if (!mayGoOn())
        return {.gaveUp = true};
    const Geometry &geometry = task.puzzle.geometry();
    // A guess visits about every cell once. Starting, and making the rules, take as long as some guesses.
    const std::int64_t workOfGuess =
        geometry.cellCount() * (geometry.hasOnlyHouses() ? geometry.boxWidth() == 0 ? 30 : 28 : 70);
    constexpr int guessesOfStart = 3;
    constexpr int guessesOfRules = 12;
    if (m_geometry != task.puzzle.sharedGeometry()) {
        m_geometry = task.puzzle.sharedGeometry();
        m_rules.emplace(geometry);
        spend(guessesOfRules * workOfGuess);
    }
    task.budget = std::min(task.budget, m_left / workOfGuess);
    const VariantOutcome outcome = solveVariant(*m_rules, task, m_cancel);
    spend((guessesOfStart + outcome.guesses) * workOfGuess);
    return outcome;
}

std::optional<Verdict> Effort::solve(const Grid &puzzle)
{
    if (puzzle.geometry().isClassic()) {
        Verdict verdict = nonet::solve(puzzle, m_cancel);
        return m_cancel.cancelled() ? std::nullopt : std::optional(std::move(verdict));
    }
    std::array<Grid, 2> found;
    const VariantOutcome outcome = search({puzzle, found.size(), found});
    if (outcome.gaveUp)
        return std::nullopt;
    return Verdict{static_cast<Solutions>(outcome.solutions), found[0], found[1]};
}

bool Effort::provesUnique(const Grid &puzzle)
{
    if (!puzzle.geometry().isClassic())
        return search({puzzle}).isUnique();
    spend(microsecond);
    return countSolutions(puzzle, 2, m_cancel) == 1;
}

std::optional<Grade> Effort::grade(const Grid &puzzle, Level limit, Candidates *stall)
{
    // For the singles, which the grader does not count.
    const Geometry &geometry = puzzle.geometry();
    spend(geometry.cellCount() * geometry.size() * (geometry.hasOnlyHouses() ? 14 : 30));
    return gradeOrStall(puzzle, limit, stall, m_left, m_cancel);
}

} // namespace nonet::detail

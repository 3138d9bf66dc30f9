#include <nonet/game/practice.h>

#include "board/random_member.h"
#include "game/step_hint.h"
#include "generate/practice_stock.h"
#include "logic/rivals.h"

#include <nonet/board/shuffle.h>
#include <nonet/generate/generate.h>
#include <nonet/logic/ladder.h>

#include <map>

namespace nonet {
namespace {

using detail::exerciseAt;

/// The cells that are still empty when the techniques run out.
CellSet leftBy(std::span<const Technique> techniques, const Grid &puzzle, const CancelToken &cancel)
{
    Candidates board(puzzle);
    for (auto next = techniques.begin(); next != techniques.end() && !board.emptyCells().empty();) {
        const std::optional<Step> step = findStep(board, *next, cancel);
        next = step ? techniques.begin() : next + 1;
        if (step)
            apply(*step, board);
    }
    return board.emptyCells();
}

/// Adds digits until `all` the techniques solve the puzzle, but none that lets the `known` ones do so.
std::optional<Grid> eased(Grid puzzle, std::span<const Technique> all, std::span<const Technique> known,
                          Random &random, const CancelToken &cancel)
{
    if (leftBy(known, puzzle, cancel).empty())
        return std::nullopt;
    const Grid solution = solve(puzzle, cancel).solution;
    CellSet left = leftBy(all, puzzle, cancel);
    for (CellSet tried; !(left - tried).empty() && !cancel.cancelled();) {
        const Cell cell = detail::randomMember(left - tried, random);
        tried.insert(cell);
        puzzle.set(cell, solution[cell]);
        if (leftBy(known, puzzle, cancel).empty())
            puzzle.set(cell, 0);
        else
            left = leftBy(all, puzzle, cancel);
    }
    return left.empty() ? std::optional(puzzle) : std::nullopt;
}

/// Lower for a step that has a few notes to strike: one is too easy to miss, and many are a chore.
int awkwardness(const Step &step)
{
    constexpr int idealCount = 4;
    return std::abs(static_cast<int>(step.eliminations.size()) - idealCount);
}

/// A rule has many steps in one puzzle, and the first are all alike. So each of its arguments is as likely.
std::optional<Exercise> ruleExerciseFrom(const Grid &puzzle, Technique technique, Random &random,
                                         const CancelToken &cancel)
{
    constexpr int hardestRating = 30;
    std::map<std::pair<Argument, int>, Exercise> best;
    Candidates board(puzzle);
    while (const auto step = nextStep(board, Uniqueness::Known, cancel)) {
        const std::pair argument(step->argument, step->rating);
        const auto rival = best.find(argument);
        if (step->technique == technique && step->rating <= hardestRating
            && (rival == best.end() || awkwardness(*step) < awkwardness(rival->second.hint.step)))
            best.insert_or_assign(argument, exerciseAt(puzzle, board, *step));
        apply(*step, board);
    }
    if (best.empty())
        return std::nullopt;
    return std::move(std::next(best.begin(), random.below(static_cast<int>(best.size())))->second);
}

Exercise ruleExercise(Technique technique, Random &random, const CancelToken &cancel)
{
    while (!cancel.cancelled()) {
        // An easy puzzle applies the rule to written digits, and a medium one to candidates too.
        const Level level = random.below(2) == 0 ? Level::Easy : Level::Medium;
        const std::optional<Grid> puzzle = detail::dealtPuzzleFor(technique, level, random, cancel);
        if (auto exercise = puzzle ? ruleExerciseFrom(*puzzle, technique, random, cancel) : std::nullopt)
            return std::move(*exercise);
    }
    return {};
}

std::optional<Grid> startFor(Technique technique, int attempt, Random &random, const CancelToken &cancel)
{
    if (family(technique) == Family::Constraints)
        return detail::dealtPuzzleFor(technique, Level::Easy, random, cancel);
    // A stored puzzle takes milliseconds to try, and a deal up to a hundred times as long.
    constexpr int attemptsPerDeal = 12;
    Grid stored = reshaped(detail::storedPuzzleFor(technique, random), random);
    if (attempt % attemptsPerDeal == 0) {
        if (const auto dealt = generate({.technique = technique}, random, cancel))
            return *dealt;
    }
    return stored;
}

} // namespace

std::optional<Exercise> exerciseFrom(const Grid &puzzle, Technique technique, const CancelToken &cancel)
{
    Candidates board(puzzle);
    while (auto step = nextStep(board, Uniqueness::Known, cancel)) {
        if (step->technique == technique)
            return exerciseAt(puzzle, board, std::move(*step));
        if (const auto rival = detail::rivalOf(technique); rival && step->rating >= baseRating(*rival)) {
            if (auto twin = findStep(board, technique, cancel))
                return exerciseAt(puzzle, board, std::move(*twin));
        }
        apply(*step, board);
    }
    return std::nullopt;
}

Exercise exampleExercise(Technique technique, Random &random)
{
    return cancellableExample(technique, random, {});
}

Exercise cancellableExample(Technique technique, Random &random, const CancelToken &cancel)
{
    if (family(technique) == Family::Constraints)
        return ruleExercise(technique, random, cancel);
    const Grid puzzle = detail::storedPuzzleFor(technique, random);
    // A disguise changes which of two equal steps comes first, and now and then that bypasses the technique.
    constexpr int attempts = 4;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (auto exercise = exerciseFrom(reshaped(puzzle, random), technique))
            return std::move(*exercise);
    }
    return exerciseFrom(puzzle, technique).value();
}

Grid puzzleNeeding(Technique technique, std::span<const Technique> known, Random &random,
                   const CancelToken &cancel)
{
    std::vector<Technique> all(known.begin(), known.end());
    all.push_back(technique);
    constexpr int attempts = 200;
    for (int attempt = 1; attempt <= attempts && !cancel.cancelled(); ++attempt) {
        const std::optional<Grid> start = startFor(technique, attempt, random, cancel);
        if (const auto puzzle = start ? eased(*start, all, known, random, cancel) : std::nullopt)
            return *puzzle;
    }
    return cancellableExample(technique, random, cancel).position.givens;
}

} // namespace nonet

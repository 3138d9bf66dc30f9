#include <nonet/solve/solve.h>

#include "solve/classic_solver.h"
#include "solve/variant_solver.h"

namespace nonet {
namespace {

bool reachVerdict(const Grid &puzzle, std::int64_t guesses, Verdict &verdict, const CancelToken &cancel)
{
    if (puzzle.geometry().isClassic()) {
        verdict.solutions = static_cast<Solutions>(
            detail::classicSolvers().front().solve({puzzle, 2, &verdict, cancel}).solutions);
        return true;
    }
    std::array found{Grid(puzzle.sharedGeometry()), Grid(puzzle.sharedGeometry())};
    const detail::VariantOutcome outcome = detail::solveVariant(
        detail::VariantRules(puzzle.geometry()), {puzzle, found.size(), found, nullptr, guesses}, cancel);
    verdict = {static_cast<Solutions>(outcome.solutions), found[0], found[1]};
    return !outcome.gaveUp;
}

} // namespace

Verdict solve(const Grid &puzzle, const CancelToken &cancel)
{
    Verdict verdict;
    reachVerdict(puzzle, std::numeric_limits<std::int64_t>::max(), verdict, cancel);
    return verdict;
}

std::optional<Verdict> solveWithin(const Grid &puzzle, std::int64_t guesses, const CancelToken &cancel)
{
    Verdict verdict;
    if (!reachVerdict(puzzle, guesses, verdict, cancel) || cancel.cancelled())
        return std::nullopt;
    return verdict;
}

std::uint64_t countSolutions(const Grid &puzzle, std::uint64_t limit, const CancelToken &cancel)
{
    if (puzzle.geometry().isClassic())
        return detail::classicSolvers().front().solve({puzzle, limit, nullptr, cancel}).solutions;
    return detail::solveVariant(detail::VariantRules(puzzle.geometry()), {puzzle, limit}, cancel).solutions;
}

} // namespace nonet

#include <nonet/solve/solve.h>

#include "solve/classic_solver.h"
#include "solve/general_solver.h"

namespace nonet {
namespace {

std::uint64_t findSolutions(const Grid &puzzle, std::uint64_t limit, std::span<Grid> found,
                            const CancelToken &cancel)
{
    if (puzzle.geometry().isClassic())
        return detail::classicSolvers().front().solve({puzzle, limit, found, cancel}).solutions;
    return detail::solveGeneral(puzzle, limit, found, cancel);
}

} // namespace

Verdict solve(const Grid &puzzle, const CancelToken &cancel)
{
    std::array<Grid, 2> found;
    const std::uint64_t count = findSolutions(puzzle, found.size(), found, cancel);
    return {static_cast<Solutions>(count), std::move(found[0]), std::move(found[1])};
}

std::uint64_t countSolutions(const Grid &puzzle, std::uint64_t limit, const CancelToken &cancel)
{
    return findSolutions(puzzle, limit, {}, cancel);
}

} // namespace nonet

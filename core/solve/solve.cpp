#include <nonet/solve/solve.h>

#include "solve/general_solver.h"

namespace nonet {

Verdict solve(const Grid &puzzle, const CancelToken &cancel)
{
    std::array<Grid, 2> found;
    const std::uint64_t count = detail::solveGeneral(puzzle, found.size(), found, cancel);
    return {static_cast<Solutions>(count), found[0], found[1]};
}

std::uint64_t countSolutions(const Grid &puzzle, std::uint64_t limit, const CancelToken &cancel)
{
    return detail::solveGeneral(puzzle, limit, {}, cancel);
}

} // namespace nonet

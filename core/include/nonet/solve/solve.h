#pragma once

#include <nonet/board/grid.h>
#include <nonet/support/cancel.h>

namespace nonet {

enum class Solutions { None, One, Several };

struct Verdict {
    Solutions solutions = Solutions::None;
    Grid solution; ///< Unless there is none.
    Grid another;  ///< A different one, where there are several.
};

/// Solves `puzzle` and checks that the solution is the only one. Clashing digits mean no solution.
/// The result is meaningless once `cancel` is set.
Verdict solve(const Grid &puzzle, const CancelToken &cancel = {});

/// The same verdict, or nothing if it takes more than `guesses`, as it can for a large killer, or is
/// cancelled. The classic board takes microseconds, and always gets its verdict.
std::optional<Verdict> solveWithin(const Grid &puzzle, std::int64_t guesses, const CancelToken &cancel = {});

/// The number of solutions, stopping at `limit`.
std::uint64_t countSolutions(const Grid &puzzle, std::uint64_t limit, const CancelToken &cancel = {});

} // namespace nonet

#pragma once

#include <nonet/solve/solve.h>

namespace nonet::detail {

/// A classic grid whose solutions are to be counted, up to `limit`.
struct ClassicTask {
    const Grid &puzzle;
    std::uint64_t limit;
    Verdict *found; ///< Unless null, its grids take the first two solutions.
    const CancelToken &cancel;
};

struct ClassicOutcome {
    std::uint64_t solutions = 0;
    std::uint64_t guesses = 0;

    bool operator==(const ClassicOutcome &) const = default;
};

/// The tuned solver built for one instruction set. All of them make the same guesses in the same order,
/// so a seed deals the same puzzles on every processor.
struct ClassicSolver {
    std::string_view name;
    ClassicOutcome (*solve)(const ClassicTask &);
};

/// Those that this processor can run, fastest first.
std::span<const ClassicSolver> classicSolvers();

ClassicOutcome solveWithAvx512(const ClassicTask &task);
ClassicOutcome solveWithAvx2(const ClassicTask &task);
ClassicOutcome solveWithSse4(const ClassicTask &task);
ClassicOutcome solveWithNeon(const ClassicTask &task);
ClassicOutcome solveWithWasm128(const ClassicTask &task);
ClassicOutcome solvePortably(const ClassicTask &task);

} // namespace nonet::detail

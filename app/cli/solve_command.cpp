#include "cli/solve_command.h"

#include "cli/pipeline.h"

#include <nonet/solve/solve.h>

#include <cstring>

namespace nonet {
namespace {

void solveOne(PuzzleJob &job)
{
    const Verdict verdict = solve(job.givens);
    if (verdict.solutions == Solutions::None) {
        if (!job.refuseClashes())
            job.output.append(job.givens.toLine()).append(" none\n");
        return;
    }
    // This runs a million times a second, so it adds '0' to eight digits at once and allocates nothing.
    std::array<std::uint64_t, PuzzleRecord::cellCount / 8 + 1> symbols{};
    std::memcpy(symbols.data(), verdict.solution.bytes().data(), PuzzleRecord::cellCount);
    for (std::uint64_t &eight : symbols)
        eight += 0x3030303030303030U;
    job.output.append(reinterpret_cast<const char *>(symbols.data()), PuzzleRecord::cellCount);
    job.output.append(verdict.solutions == Solutions::One ? " unique\n" : " multiple\n");
}

} // namespace

Command SolveCommand::describe()
{
    return {
        "solve", tr("Solves each puzzle, and says whether the solution is unique."), "[FILE...]", {}, run};
}

ExitStatus SolveCommand::run(const Arguments &arguments)
{
    return processPuzzles(arguments, {.work = solveOne, .refusesClashes = true});
}

} // namespace nonet

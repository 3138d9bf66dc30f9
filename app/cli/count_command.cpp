#include "cli/count_command.h"

#include "cli/pipeline.h"

#include <nonet/solve/solve.h>

namespace nonet {
namespace {

constexpr quint64 defaultCountLimit = 1'000'000;

} // namespace

Command CountCommand::describe()
{
    return {"count",
            tr("Counts each puzzle’s solutions."),
            "[FILE...]",
            {{"limit", tr("Stop at N solutions; by default, %1.").arg(defaultCountLimit), "N"}},
            run};
}

ExitStatus CountCommand::run(const Arguments &arguments)
{
    const quint64 limit =
        arguments.number("limit", 1, std::numeric_limits<quint64>::max()).value_or(defaultCountLimit);
    return processPuzzles(
        arguments, {[limit](PuzzleJob &job) {
            job.output.append(std::to_string(countSolutions(job.givens, limit))).append("\n");
        }});
}

} // namespace nonet

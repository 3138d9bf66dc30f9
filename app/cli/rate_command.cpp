#include "cli/rate_command.h"

#include "cli/pipeline.h"
#include "text/key_text.h"
#include "text/technique_text.h"

#include <nonet/format/text_writer.h>
#include <nonet/logic/grade.h>
#include <nonet/logic/typical_time.h>
#include <nonet/solve/solve.h>

#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace nonet {
namespace {

std::string hardestKey(const Grade &graded)
{
    return std::string(graded.solved ? key(graded.hardest) : searchKey);
}

std::string gradeAsLine(const Grid &puzzle, const Grade &graded)
{
    const QString rating = TechniqueText::rating(graded.rating);
    return writeWord(puzzle) + ' ' + rating.toStdString() + ' ' + std::string(key(graded.level)) + ' '
           + hardestKey(graded);
}

std::string gradeAsJson(const Grid &puzzle, const Grade &graded)
{
    const std::optional<double> minutes = typicalMinutes(puzzle);
    QJsonObject object{{"puzzle", QString::fromStdString(writeWord(puzzle))},
                       {"rating", graded.rating / 10.0},
                       {"level", keyText(graded.level)},
                       {"technique", QString::fromStdString(hardestKey(graded))},
                       {"solved", graded.solved},
                       {"minutes", minutes ? std::round(*minutes * 100) / 100 : QJsonValue()}};
    if (!graded.solved)
        object["lowerBound"] = true;
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace

Command RateCommand::describe()
{
    return {"rate",
            tr("Gives each puzzle’s rating, level and hardest technique."),
            "[FILE...]",
            {{"json", tr("Write one JSON object for each puzzle, with its typical minutes.")}},
            [](const Arguments &arguments) {
                const bool asJson = arguments.isSet("json");
                return processPuzzles(arguments, {[asJson](PuzzleJob &job) { rate(job, asJson); }});
            }};
}

void RateCommand::rate(PuzzleJob &job, bool asJson)
{
    if (const Solutions solutions = solve(job.givens).solutions; solutions != Solutions::One) {
        job.failure = solutions == Solutions::None
                          ? tr("The puzzle has no solution, so it cannot be rated.")
                          : tr("The puzzle has several solutions, so it cannot be rated.");
        return;
    }
    const Grade graded = grade(job.givens);
    job.output.append((asJson ? gradeAsJson : gradeAsLine)(job.givens, graded)).append("\n");
    // The line keeps a plain number, which scripts parse.
    if (!graded.solved && !asJson)
        job.warning = tr("Nonet’s techniques do not finish this puzzle, so its rating is a lower bound.");
}

} // namespace nonet

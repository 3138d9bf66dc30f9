#include "cli/explain_command.h"

#include "cli/pipeline.h"
#include "cli/step_json.h"
#include "text/step_text.h"
#include "text/technique_text.h"

#include <nonet/format/text_writer.h>
#include <nonet/logic/grade.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace nonet {
namespace {

std::string walkthroughAsJson(const Grid &puzzle, const std::vector<Hint> &hints)
{
    QJsonArray steps;
    bool solved = true;
    for (const Hint &hint : hints) {
        steps.append(hintAsJson(hint));
        solved = solved && keyOf(hint) != searchKey;
    }
    const QJsonObject object{
        {"puzzle", QString::fromStdString(writeWord(puzzle))}, {"solved", solved}, {"steps", steps}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace

Command ExplainCommand::describe()
{
    return {"explain",
            tr("Explains each puzzle’s solution step by step."),
            "[FILE...]",
            {{"json", tr("Write one JSON object for each puzzle.")},
             {"outline", tr("State the lemmas of a long proof without their links.")}},
            run};
}

ExitStatus ExplainCommand::run(const Arguments &arguments)
{
    const bool asJson = arguments.isSet("json");
    const auto detail = arguments.isSet("outline") ? StepText::Lemmas::Stated : StepText::Lemmas::Proved;
    return processPuzzles(
        arguments, {.work = [=](PuzzleJob &job) { explain(job, asJson, detail); }, .needsProgress = true});
}

void ExplainCommand::explain(PuzzleJob &job, bool asJson, StepText::Lemmas detail)
{
    const Verdict verdict = solve(job.givens);
    if (verdict.solutions == Solutions::None) {
        job.failure = tr("The puzzle has no solution to explain.");
        return;
    }
    const std::vector<Hint> hints = walkthroughFrom(job.record.position(), verdict);
    job.output.append(asJson ? walkthroughAsJson(job.givens, hints) : sentences(job.givens, hints, detail));
    job.output.append("\n");
}

std::string ExplainCommand::sentences(const Grid &puzzle, const std::vector<Hint> &hints,
                                      StepText::Lemmas detail)
{
    std::string lines = writeWord(puzzle) + '\n';
    int number = 0;
    for (const Hint &hint : hints) {
        const StepText text(hint);
        const QString place = QString::number(++number);
        //: A step's number, its technique, its rating and its explanation.
        const QString line =
            hint.kind == HintKind::Step
                ? tr("%1. %2 (%3): %4")
                      .arg(place, text.title(), TechniqueText::rating(hint.step.rating), text.whole(detail))
                : tr("%1. %2: %3").arg(place, text.title(), text.whole());
        lines.append(line.toStdString()).append("\n");
    }
    return lines;
}

} // namespace nonet

#include "cli/steps_command.h"

#include "cli/pipeline.h"
#include "cli/step_json.h"
#include "text/step_notation.h"
#include "text/step_text.h"
#include "text/technique_text.h"

#include <nonet/format/text_writer.h>
#include <nonet/logic/all_steps.h>

#include <QJsonArray>
#include <QJsonDocument>

namespace nonet {
namespace {

std::string stepsAsJson(const Grid &puzzle, const Candidates &board, std::vector<Step> steps, bool withEureka)
{
    QJsonArray list;
    for (Step &step : steps) {
        const Hint hint = hintFor(board, std::move(step));
        QJsonObject object = hintAsJson(hint);
        if (const QString chain = withEureka ? StepNotation::eureka(board, hint.step) : QString();
            !chain.isEmpty())
            object["eureka"] = chain;
        list.append(object);
    }
    const QJsonObject object{{"puzzle", QString::fromStdString(writeWord(puzzle))}, {"steps", list}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace

Command StepsCommand::describe()
{
    return {"steps",
            tr("Lists every step that can be taken in each position, simplest first."),
            "[FILE...]",
            {{"json", tr("Write one JSON object for each position.")},
             {"eureka", tr("Write the steps in Eureka notation.")},
             {"without",
              tr("Leave out these techniques, joined by commas. “uniqueness” stands for its whole family."),
              "T"}},
            run};
}

TechniqueSet StepsCommand::techniquesNamed(const QString &list)
{
    TechniqueSet techniques;
    for (const QString &name : list.toLower().split(u',', Qt::SkipEmptyParts)) {
        if (name == u"uniqueness")
            techniques = techniques | TechniqueSet::of(Family::Uniqueness);
        else if (const std::optional<Technique> technique = techniqueFromKey(name.toStdString()))
            techniques.insert(*technique);
        else
            throw UsageError{tr("There is no technique called “%1”.").arg(name)};
    }
    return techniques;
}

ExitStatus StepsCommand::run(const Arguments &arguments)
{
    const Request request{.json = arguments.isSet("json"),
                          .eureka = arguments.isSet("eureka"),
                          .off = techniquesNamed(arguments.text("without"))};
    return processPuzzles(arguments,
                          {.work = [request](PuzzleJob &job) { list(job, request); }, .needsProgress = true});
}

void StepsCommand::list(PuzzleJob &job, const Request &request)
{
    const Footing footing = footingOf(job.record.position(), solve(job.givens));
    if (footing.obstacle && footing.obstacle->kind != HintKind::Solved) {
        job.failure = mendsMistake(*footing.obstacle) ? StepText(*footing.obstacle).why()
                                                      : tr("The puzzle has no solution, so it has no steps.");
        return;
    }
    std::vector<Step> steps = allSteps(footing.board, footing.uniqueness, request.off);
    job.output += request.json ? stepsAsJson(job.givens, footing.board, std::move(steps), request.eureka)
                               : writeWord(job.givens) + '\n' + lines(footing, std::move(steps), request);
    job.output += '\n';
}

std::string StepsCommand::lines(const Footing &footing, std::vector<Step> steps, const Request &request)
{
    const Candidates &board = footing.board;
    QString text;
    if (footing.uniqueness == Uniqueness::Unknown)
        text += tr("There are several solutions, so any notes are taken on trust.") + u'\n';
    if (steps.empty())
        text += tr("No step was found.") + u'\n';
    int number = 0;
    for (Step &step : steps) {
        text += QString::number(++number) + ". ";
        if (request.eureka) {
            text += QStringLiteral("%1 (%2): ")
                        .arg(TechniqueText::name(step.technique), TechniqueText::rating(step.rating));
            if (const QString pattern = StepNotation::pattern(board, step); !pattern.isEmpty())
                text += pattern + " => ";
            text += StepNotation::conclusion(board.geometry(), step);
        } else {
            text += StepNotation::sentences(hintFor(board, std::move(step)));
        }
        text += u'\n';
    }
    return text.toStdString();
}

} // namespace nonet

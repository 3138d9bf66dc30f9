#include "cli/link_command.h"

#include "cli/console.h"
#include "cli/pipeline.h"
#include "storage/data_folder.h"
#include "storage/game_store.h"
#include "text/import_text.h"
#include "text/link_json.h"
#include "text/link_text.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace nonet {
namespace {

ExitStatus writeAsJson(const DecodedLink &link)
{
    const QByteArray json = QJsonDocument(linkToJson(link)).toJson(QJsonDocument::Compact);
    return console::write(json.toStdString() + '\n') ? ExitStatus::Done : ExitStatus::Refused;
}

} // namespace

Command LinkCommand::describe()
{
    return {"link",
            tr("Shows what a link holds, as JSON, or the link of the saved game."),
            "decode LINK | decode FILE | current",
            {{"notes", tr("With “current”, put the notes in the link too.")}},
            run};
}

ExitStatus LinkCommand::run(const Arguments &arguments)
{
    const QStringList operands = arguments.operands();
    if (operands.size() == 2 && operands[0] == u"decode")
        return operands[1] == u"-" || QFileInfo(operands[1]).isFile() ? decodeFile(operands[1])
                                                                      : decode(operands[1]);
    if (operands.size() == 1 && operands[0] == u"current")
        return current(arguments.isSet("notes") ? LinkNotes::Carried : LinkNotes::LeftOut);
    throw UsageError{tr("Use “link decode LINK” or “link current”.")};
}

ExitStatus LinkCommand::decode(const QString &text)
{
    DecodedLink link = decodeLink(text.toStdString());
    if (!link.position && !isLink(text.toStdString()) && spellsOutPuzzle(text)) {
        const Import import = importText(text);
        if (!import.refusals.empty()) {
            console::complain("nonet-cli: " + ImportText::cause(import.refusals.front()));
            return ExitStatus::Refused;
        }
        if (!import.puzzles.empty())
            link = {import.puzzles.front().position()};
    }
    if (!link.warnings.empty() && link.warnings.front().problem == LinkProblem::TooLong) {
        console::complain("nonet-cli: " + LinkText::warning(link.warnings.front()));
        return ExitStatus::Refused;
    }
    return writeAsJson(link);
}

ExitStatus LinkCommand::decodeFile(const QString &name)
{
    std::deque<PuzzleRecord> puzzles;
    const ExitStatus status = collectPuzzles({name}, puzzles);
    for (const PuzzleRecord &puzzle : puzzles) {
        if (writeAsJson({puzzle.position()}) != ExitStatus::Done)
            return ExitStatus::Refused;
    }
    return status;
}

ExitStatus LinkCommand::current(LinkNotes notes)
{
    GameStore store(dataFolder());
    QObject::connect(&store, &GameStore::problem, console::complain);
    const std::optional<SavedGame> saved = store.current();
    if (!saved) {
        console::complain("nonet-cli: " + tr("There is no saved game."));
        return ExitStatus::Refused;
    }
    const std::string link =
        encodeLinkWith(saved->game.position(), {}, LinkForm::Short, LinkTarget::App, notes);
    return console::write(link + '\n') ? ExitStatus::Done : ExitStatus::Refused;
}

} // namespace nonet

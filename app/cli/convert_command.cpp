#include "cli/convert_command.h"

#include "cli/pipeline.h"
#include "exchange/export.h"
#include "text/import_text.h"

namespace nonet {

Command ConvertCommand::describe()
{
    return {"convert",
            tr("Writes the puzzles in another format."),
            "[FILE...]",
            {{"to", tr("The format: %1. By default, line.").arg(exportFormatKeys().join(u", ")), "F"}},
            run};
}

ExitStatus ConvertCommand::run(const Arguments &arguments)
{
    const ExportFormat &format = exportFormats()[arguments.choice("to", exportFormatKeys()).value_or(0)];
    const auto convert = [&format](PuzzleJob &job) {
        if (canHold(format, job.givens.geometry()))
            job.output += exportItem(format, job.record, job.index == 0);
        else
            job.failure = ImportText::cannotHold(format, job.givens.geometry());
    };
    return processPuzzles(arguments,
                          {convert, format.header({}), std::string(format.footer), format.key != u"line"});
}

} // namespace nonet

#include "cli/console.h"
#include "cli/convert_command.h"
#include "cli/count_command.h"
#include "cli/explain_command.h"
#include "cli/generate_command.h"
#include "cli/link_command.h"
#include "cli/print_command.h"
#include "cli/rate_command.h"
#include "cli/shuffle_command.h"
#include "cli/solve_command.h"
#include "cli/steps_command.h"
#include "text/translator.h"

#include <QGuiApplication>

namespace nonet {
namespace {

/// In the order of the help.
std::vector<Command> allCommands()
{
    return {
        SolveCommand::describe(),   CountCommand::describe(),   GenerateCommand::describe(),
        ShuffleCommand::describe(), RateCommand::describe(),    ExplainCommand::describe(),
        StepsCommand::describe(),   ConvertCommand::describe(), LinkCommand::describe(),
        PrintCommand::describe(),
    };
}

class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    static ExitStatus run(int &argc, char **argv);

private:
    static void addCommonOptions(QCommandLineParser &parser);
    static std::optional<Command> commandNamed(const QString &name);
    static ExitStatus dispatch(const QString &name);
    static QString help(const QCommandLineParser &parser, const std::optional<Command> &command);
};

void CommandLine::addCommonOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {{"j", "jobs"}, tr("Use N threads; by default, every core. The output is the same."), "N"},
        {"language", tr("Write in language L: %1.").arg(Translator::languages().join(", ")), "L"},
        {{"h", "help"}, tr("Show this help.")},
        {{"v", "version"}, tr("Show the version.")},
    });
}

std::optional<Command> CommandLine::commandNamed(const QString &name)
{
    const std::vector<Command> commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional(*found);
}

QString CommandLine::help(const QCommandLineParser &parser, const std::optional<Command> &command)
{
    constexpr int nameWidth = 10;
    QString text =
        tr("Usage: nonet-cli %1 [options] %2")
            .arg(command ? command->name : tr("COMMAND"), command ? command->operands : "[FILE...]")
            .trimmed();
    text += "\n" + (command ? command->summary : tr("Solves, deals, explains and converts Sudoku puzzles."))
            + "\n\n";
    if (!command) {
        text += tr("Commands:") + "\n";
        for (const Command &each : allCommands())
            text += "  " + each.name.leftJustified(nameWidth) + each.summary + "\n";
        text += "\n" + tr("Puzzles come from files of any format, or from standard input.") + "\n";
        text += tr("A file may be a JPEG or PNG picture of a puzzle, or of its QR code.") + "\n";
        text += tr("For a command’s own options, run: nonet-cli COMMAND --help") + "\n\n";
    }
    // Qt's own first line would put the options before the command.
    return text + tr("Options:") + "\n" + parser.helpText().section(u'\n', 3);
}

ExitStatus CommandLine::dispatch(const QString &name)
{
    const std::optional<Command> command = commandNamed(name);
    QCommandLineParser parser;
    if (command)
        parser.addOptions(command->options);
    else if (!name.isEmpty())
        throw UsageError{tr("There is no command called “%1”.").arg(name)};
    addCommonOptions(parser);
    if (!parser.parse(QCoreApplication::arguments()))
        throw UsageError{parser.errorText()};

    if (parser.isSet("help") || parser.isSet("version")) {
        const QString text = parser.isSet("help") ? help(parser, command) : "nonet-cli " NONET_VERSION "\n";
        return console::write(text.toStdString()) ? ExitStatus::Done : ExitStatus::Refused;
    }
    if (!command)
        throw UsageError{tr("A command is missing.")};
    // A bad value is wrong usage even where the command has no use for it.
    const Arguments arguments(parser);
    arguments.jobs();
    if (Translator::find(parser.value("language")).isEmpty())
        arguments.choice("language", QStringList{"auto"} + Translator::languages());
    return command->run(arguments);
}

ExitStatus CommandLine::run(int &argc, char **argv)
{
    // The command decides which application to start, and the language how to describe its options,
    // so a first pass looks for those two alone.
    QStringList words;
    for (const char *word : std::span(argv, argc))
        words.append(QString::fromLocal8Bit(word));
    QCommandLineParser outline;
    addCommonOptions(outline);
    outline.parse(words);
    const QString name = outline.positionalArguments().value(0);
    const std::optional<Command> command = commandNamed(name);

    std::unique_ptr<QCoreApplication> application;
    if (command && command->needsFonts) {
#ifdef Q_OS_LINUX
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        application = std::make_unique<QGuiApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    Translator translator;
    translator.use(outline.value("language"));

    try {
        return dispatch(name);
    } catch (const UsageError &error) {
        console::complain("nonet-cli: " + error.message);
        console::complain(
            tr("For help, run: %1").arg(command ? "nonet-cli " + name + " --help" : "nonet-cli --help"));
        return ExitStatus::WrongUsage;
    }
}

} // namespace
} // namespace nonet

int main(int argc, char **argv)
{
    nonet::console::prepare();
    return static_cast<int>(nonet::CommandLine::run(argc, argv));
}

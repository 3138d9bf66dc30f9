#include "launch_arguments.h"

#include "exchange/import.h"
#include "text/translator.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QUrl>

#include <iostream>

namespace nonet {
namespace {

constexpr int wrongUsageStatus = 2;

QString asLinkOrUrl(const QString &argument)
{
    const QFileInfo file(argument);
    const bool isText = argument.contains(':') || spellsOutPuzzle(argument);
    const bool isPath = file.exists() || file.isAbsolute() || !isText;
    return isPath ? QUrl::fromLocalFile(file.absoluteFilePath()).toString(QUrl::FullyEncoded) : argument;
}

} // namespace

bool LaunchArguments::wantOnlyText(int argc, char **argv)
{
    return std::any_of(argv + 1, argv + argc, [](std::string_view argument) {
        return argument == "--help" || argument == "-h" || argument == "--version" || argument == "-v";
    });
}

LaunchArguments LaunchArguments::parse(const QStringList &arguments)
{
    Translator translator;
    translator.use("auto");
    const QList<QCommandLineOption> flags{
        {"sudoku", tr("The puzzle: up to 81 digits, row by row, with 0 for an empty cell."), "N"},
        {"introduced", tr("The player’s digits, one for each empty cell."), "D"},
        {"language", tr("The language: %1.").arg(Translator::languages().join(", ")), "L"},
        {"show-panel", tr("Whether to show the new-game panel: %1.").arg("yes, no"), "V"},
        {"autosave", tr("Whether to save the game: %1.").arg("yes, no"), "V"},
        {"initial-numbers", tr("How many givens to deal, from 0 to 81."), "N"},
        {"aspect", tr("The shape of the board: %1.").arg("stretch, proportional"), "V"},
        {"solution-seconds", tr("How long Solve shows its answer, from 0 (until dismissed) to 300."), "N"},
        {"lightweight", tr("How many effects to drop: %1.").arg("no, medium, ultra"), "V"},
        {"help-mode", tr("Which repeats to warn about: %1.").arg("fixed_only, all, no"), "V"},
    };
    QCommandLineParser parser;
    parser.setApplicationDescription(tr("A Sudoku game, solver and tutor."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(flags);
    parser.addPositionalArgument(
        "LINK | FILE", tr("A link to a game, a file of puzzles, or a picture of one."), "[LINK | FILE]");
    if (!parser.parse(arguments)) {
        std::cerr << "nonet: " << qPrintable(parser.errorText()) << '\n';
        std::exit(wrongUsageStatus);
    }
    parser.process(arguments);

    QStringList items;
    for (const QString &argument : parser.positionalArguments())
        items += asLinkOrUrl(argument);

    // The flags are a link's parameters, so one reader checks both.
    QStringList query;
    for (const QCommandLineOption &flag : flags) {
        QString name = flag.names().constFirst();
        if (parser.isSet(flag))
            query +=
                name.remove("-mode").replace('-', '_') + '=' + QUrl::toPercentEncoding(parser.value(flag));
    }
    if (!query.isEmpty())
        items += "nonet://play?" + query.join('&');
    const QString language = Translator::find(parser.value("language"));
    return {items, language == languageCode(linkLanguage(language)) ? QString() : language};
}

} // namespace nonet

#include "cli/print_command.h"

#include "cli/console.h"
#include "cli/ordered_work.h"
#include "cli/pipeline.h"
#include "exchange/site.h"
#include "print/book_captions.h"
#include "print/book_file.h"
#include "storage/data_folder.h"
#include "storage/preferences.h"
#include "text/import_text.h"
#include "text/key_text.h"

namespace nonet {
namespace {

QString bookSiteFrom(const Arguments &arguments)
{
    if (!arguments.isSet("site")) {
        Preferences preferences(dataFolder());
        preferences.load();
        return preferences.site();
    }
    const QString typed = arguments.text("site");
    const std::optional<QString> site = typed.isEmpty() ? QString() : siteAddress(typed);
    if (!site)
        throw UsageError{
            PrintCommand::tr("--site takes the http or https address of a Nonet site, such as %1")
                .arg("https://example.org/nonet/")};
    return *site;
}

/// All but the puzzles.
Book bookLayoutFrom(const Arguments &arguments)
{
    QStringList counts;
    for (const int count : Book::perPageChoices)
        counts.append(QString::number(count));
    const std::optional<int> perPage = arguments.choice("per-page", counts);
    const std::optional<int> paper = arguments.choice("paper", {"a4", "letter"});
    const bool progress = !arguments.isSet("givens-only");
    const bool worksheets = arguments.isSet("worksheets");
    return {.title = arguments.text("title"),
            .perPage = perPage ? Book::perPageChoices[*perPage] : 4,
            .paper = paper ? static_cast<Paper>(*paper) : localPaper(),
            .marks = {.entries = progress || worksheets, .notes = progress || worksheets},
            .solutions = arguments.isSet("solutions"),
            .codes = !arguments.isSet("no-codes"),
            .site = bookSiteFrom(arguments),
            .worksheets = worksheets};
}

std::optional<Technique> techniqueAskedAbout(const Arguments &arguments)
{
    const std::optional<int> index = arguments.choice("technique", keyTexts(allTechniques()));
    if (index && !arguments.isSet("worksheets"))
        throw UsageError{
            PrintCommand::tr("--technique needs --worksheets. For whole puzzles, give it to “generate”.")};
    return index ? std::optional(allTechniques()[*index]) : std::nullopt;
}

/// Fills the book, and reports the puzzles that give no question for a worksheet.
ExitStatus fillBook(Book &book, const std::deque<PuzzleRecord> &records, std::optional<Technique> technique,
                    const Arguments &arguments)
{
    const bool givensOnly = arguments.isSet("givens-only");
    std::vector<BookPuzzle> puzzles(records.size());
    OrderedWork work(arguments.jobs(), records.size());
    for (std::size_t index = 0; index < records.size(); ++index)
        work.add(1, [&, index](BatchOutput &output) {
            BookPuzzle &puzzle = puzzles[index] = BookPuzzle::from(records[index]);
            if (givensOnly)
                puzzle.position = Position(puzzle.position.givens);
            if (book.worksheets && !puzzle.becomeQuestion(technique))
                output.complain("nonet-cli: "
                                + PrintCommand::tr("Puzzle %1 is left out. %2")
                                      .arg(index + 1)
                                      .arg(BookCaptions::whyNoQuestion(puzzle, technique)));
        });
    const ExitStatus status = work.finish();
    std::erase_if(puzzles, [&book](const BookPuzzle &puzzle) { return book.worksheets && !puzzle.answer; });
    book.puzzles = std::move(puzzles);
    return status;
}

} // namespace

Command PrintCommand::describe()
{
    return {
        "print",
        tr("Makes a puzzle book, as a PDF."),
        "[FILE...]",
        {
            {{"o", "output"}, tr("The PDF file to write."), "FILE.pdf"},
            {"per-page", tr("Puzzles on each page: 1, 2, 4 or 6. By default, 4."), "N"},
            {"solutions", tr("Add the solutions at the back.")},
            {"worksheets", tr("Ask for one step of each puzzle: the hardest, or the next if it has entries "
                              "or notes. The solutions then draw and explain those steps.")},
            {"technique",
             tr("With --worksheets, ask for a step of this technique. “generate --help” lists them."), "T"},
            {"paper", tr("The paper: a4 or letter. By default, that of your region."), "P"},
            {"title", tr("The title at the top of each page."), "T"},
            {"givens-only", tr("Leave out any entries and notes.")},
            {"no-codes", tr("Leave out the QR codes.")},
            {"site", tr("The Nonet site that the QR codes lead to. By default, the one in Options."), "URL"},
        },
        run,
        true};
}

ExitStatus PrintCommand::run(const Arguments &arguments)
{
    const QString path = arguments.text("output");
    if (path.isEmpty())
        throw UsageError{tr("Name the PDF file with --output.")};
    Book book = bookLayoutFrom(arguments);
    const std::optional<Technique> technique = techniqueAskedAbout(arguments);
    std::deque<PuzzleRecord> records;
    ExitStatus status = collectPuzzles(arguments.operands(), records);
    status = std::max(status, fillBook(book, records, technique, arguments));
    if (book.puzzles.size() == 1 && !arguments.isSet("per-page"))
        book.perPage = 1;

    const bool watched = console::isTerminal(console::Stream::Error);
    const auto pdf = BookFile::pdf(book, [watched](int done, int total) {
        if (watched)
            console::showStatus(done == total ? QString() : tr("Page %1 of %2").arg(done).arg(total));
    });
    const std::optional<FileError> unwritten = pdf ? writeFile(path, *pdf) : std::nullopt;
    if (pdf && !unwritten)
        return status;
    console::complain("nonet-cli: " + (unwritten ? ImportText::fileError(*unwritten) : pdf.error()));
    return ExitStatus::Refused;
}

} // namespace nonet

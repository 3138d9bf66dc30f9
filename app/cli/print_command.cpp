#include "cli/print_command.h"

#include "cli/console.h"
#include "cli/ordered_work.h"
#include "cli/pipeline.h"
#include "exchange/site.h"
#include "print/book_file.h"
#include "storage/data_folder.h"
#include "storage/preferences.h"
#include "text/import_text.h"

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
    return {.title = arguments.text("title"),
            .perPage = perPage ? Book::perPageChoices[*perPage] : 4,
            .paper = paper ? static_cast<Paper>(*paper) : localPaper(),
            .marks = {.entries = progress, .notes = progress},
            .solutions = arguments.isSet("solutions"),
            .codes = !arguments.isSet("no-codes"),
            .site = bookSiteFrom(arguments)};
}

std::vector<BookPuzzle> gradedForBook(const std::deque<PuzzleRecord> &records, int jobs)
{
    std::vector<BookPuzzle> puzzles(records.size());
    OrderedWork work(jobs, records.size());
    for (std::size_t index = 0; index < records.size(); ++index)
        work.add(1, [&, index](BatchOutput & /*output*/) {
            puzzles[index] = BookPuzzle::from(records[index].position());
        });
    work.finish();
    return puzzles;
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
    std::deque<PuzzleRecord> records;
    const ExitStatus status = collectPuzzles(arguments, records);
    book.puzzles = gradedForBook(records, arguments.jobs());
    if (records.size() == 1 && !arguments.isSet("per-page"))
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

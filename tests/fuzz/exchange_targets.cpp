#include "exchange/document_reader.h"
#include "exchange/export.h"
#include "exchange/import.h"
#include "exchange/setters/fpuzzles_writer.h"
#include "exchange/setters/setter_json.h"
#include "exchange/site.h"
#include "format/setter/lz_string.h"
#include "fuzz/targets.h"
#include "text/import_text.h"
#include "text/link_json.h"

#include <nonet/format/puzzle_line.h>

namespace nonet::fuzz {
namespace {

struct GivensSink : PuzzleSink {
    void addPuzzle(PuzzleRecord puzzle) override
    {
        if (!puzzle.hasClashes())
            givens.push_back(puzzle.givens());
    }
    void addRefusal(Refusal /*refusal*/) override {}
    void addLink(const DecodedLink & /*link*/, std::int64_t /*line*/) override {}
    bool takesAnyBoard() const override { return true; }

    std::vector<Grid> givens;
};

std::vector<Grid> givensReadInPieces(std::string_view input, std::size_t piece)
{
    GivensSink sink;
    DocumentReader reader(sink);
    for (std::size_t done = 0; done < input.size() && reader.add(input.substr(done, piece));)
        done += piece;
    reader.finish();
    return sink.givens;
}

void checkExports(const PuzzleRecord &puzzle)
{
    const Grid givens = puzzle.givens();
    const auto line = readPuzzleLine(writePuzzleLine(givens));
    promise(line && *line == givens, "A puzzle reads back from its line");
    const QString title = QString::fromStdString(std::string(puzzle.title()));
    for (const char *key : {"line", "link", "opensudoku", "grid"}) {
        const ExportFormat format = *exportFormatFromKey(key);
        if (!canHold(format, givens.geometry()))
            continue;
        const Import again = importBytes(exportPuzzle(format, puzzle.position(), title));
        promise(again.puzzles.size() == 1 && again.puzzles[0].givens() == givens, "An export imports again");
    }
}

} // namespace

void links(std::string_view input)
{
    const DecodedLink link = decodeLink(input);
    promise(link == DecodedLink() || isLink(input) || !link.warnings.empty(), "What decodes is a link");
    promise(!linkToJson(link).isEmpty(), "A link can be described");
    const QString typed = QString::fromUtf8(QByteArrayView(input));
    promise(spellsOutPuzzle(typed) || !isLink(typed.toStdString()), "A link is not taken for a file's name");
    if (const std::optional<QString> site = siteAddress(typed))
        promise(siteAddress(*site) == site, "A site that was stored is still that site");
    for (const LinkForm form : {LinkForm::Long, LinkForm::Short, LinkForm::Compact}) {
        const DecodedLink again = decodeLink(
            encodeLinkWith(link.position, link.options, form, LinkTarget::App, LinkNotes::Carried));
        promise(again.position == link.position, "A link's position survives a round trip");
        promise(form == LinkForm::Compact || again.options == link.options,
                "A link's options survive a round trip");
    }
}

void puzzles(std::string_view input)
{
    const Import import = importBytes(QByteArrayView(input));
    const QStringList problems = ImportText::problems(import);
    promise(import.link || !import.puzzles.empty() || !problems.isEmpty(), "Every file gets an answer");
    promise(!problems.contains(QString()), "Every refusal has a cause");
    std::vector<Grid> givens;
    for (const PuzzleRecord &puzzle : import.puzzles) {
        givens.push_back(puzzle.givens());
        promise(givens.back().clashes().empty() || givens.back().geometry().hasUnreadRules(),
                "No imported puzzle has clashing givens");
    }
    promise(givensReadInPieces(input, 1 + input.size() % 61) == givens,
            "The size of the pieces changes nothing");
    if (!import.puzzles.empty())
        checkExports(import.puzzles.back());
}

void payloads(std::string_view input)
{
    puzzles("https://sudokupad.app/fpuzzles" + std::string(input));
}

void setters(std::string_view input)
{
    const std::u16string text = QString::fromStdString(std::string(input)).toStdU16String();
    const detail::Unpacked unpacked = detail::lzUnpacked(detail::lzPacked(text));
    promise(!unpacked.fault && unpacked.text == text, "Compressed text unpacks to itself");
    const auto puzzle = payloadReader({})(text);
    if (!puzzle) {
        promise(!ImportText::cause(puzzle.error()).isEmpty(), "Every refusal has a cause");
        return;
    }
    if (puzzle->hasClashes())
        return;
    checkExports(*puzzle);
    const Import again = importText(QString::fromStdString(sudokuPadLinkOf(*puzzle)));
    promise(again.puzzles.size() == 1 && again.puzzles[0].givens() == puzzle->givens(),
            "A SudokuPad link reads back as the same puzzle");
}

} // namespace nonet::fuzz

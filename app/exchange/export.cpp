#include "exchange/export.h"

#include <nonet/format/link.h>
#include <nonet/format/text_writer.h>

namespace nonet {
namespace {

/// Quoted, and led by an apostrophe where a spreadsheet would otherwise run it as a formula.
std::string csvText(std::string_view text)
{
    if (text.empty())
        return {};
    std::string field = text.find_first_of("=+-@'") == 0 ? "\"'" : "\"";
    for (const char symbol : text)
        field.append(symbol == '"' ? 2 : 1, symbol);
    return field + '"';
}

} // namespace

const std::vector<ExportFormat> &exportFormats()
{
    using enum ExportFormat::Holds;
    using enum ExportFormat::Keeps;
    using Puzzle = const PuzzleRecord &;
    static const std::vector<ExportFormat> formats{
        {"line", "txt", AnyBoard, Givens, [](Puzzle puzzle) { return writeWord(puzzle.givens()) + '\n'; }},
        {"grid", "txt", AnyBoard, Givens, [](Puzzle puzzle) { return writeBoard(puzzle.givens()); }, "\n"},
        {"candidates", "txt", AnyBoard, EntriesAndNotes,
         [](Puzzle puzzle) { return writeBoardCandidates(puzzle.position()); }, "\n"},
        {"sdk", "sdk", ClassicOnly, EntriesAndNotes,
         [](Puzzle puzzle) { return writeSdk(puzzle.position(), puzzle.title()); }, "\n"},
        {"ss", "ss", ClassicOnly, Givens, [](Puzzle puzzle) { return writeSimpleSudoku(puzzle.givens()); },
         "\n"},
        {"csv", "csv", AnyBoard, Givens,
         [](Puzzle puzzle) { return writeWord(puzzle.givens()) + ',' + csvText(puzzle.title()) + '\n'; }, "",
         [](const QString &) { return std::string("puzzle,title\n"); }},
        {"opensudoku", "opensudoku", ClassicOnly, EntriesAndNotes, writeOpenSudokuGame, "",
         writeOpenSudokuHeader, "  </folder>\n</opensudoku>\n"},
        {"link", "txt", AnyBoard, Entries,
         [](Puzzle puzzle) { return encodeLink(puzzle.position()) + '\n'; }},
    };
    return formats;
}

QStringList exportFormatKeys()
{
    QStringList keys;
    std::ranges::transform(exportFormats(), std::back_inserter(keys), &ExportFormat::key);
    return keys;
}

std::optional<ExportFormat> exportFormatFromKey(const QString &key)
{
    const qsizetype index = exportFormatKeys().indexOf(key);
    return index < 0 ? std::nullopt : std::optional(exportFormats()[index]);
}

bool canHold(const ExportFormat &format, const Geometry &geometry)
{
    return geometry.isClassic() || format.holds == ExportFormat::AnyBoard;
}

QByteArray exportPuzzle(const ExportFormat &format, const Position &position, const QString &title)
{
    const std::string item = exportItem(format, PuzzleRecord(position, title.toStdString()), true);
    return QByteArray::fromStdString(format.header(title).append(item).append(format.footer));
}

QString textToCopy(const Grid &grid, bool asOneLine)
{
    return QString::fromStdString(asOneLine ? writeWord(grid, '0') : writeBoard(grid, '0'));
}

std::string exportItem(const ExportFormat &format, const PuzzleRecord &puzzle, bool isFirst)
{
    const bool isHeld = puzzle.isClassic() || format.holds == ExportFormat::AnyBoard;
    return isHeld ? format.write(puzzle).insert(0, isFirst ? "" : format.gap) : "";
}

} // namespace nonet

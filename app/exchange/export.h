#pragma once

#include <nonet/format/puzzle_record.h>

#include <QStringList>

#include <deque>

/// Writing puzzles for people and other programs, in UTF-8. Whatever is written imports again.
namespace nonet {

enum class ExportFormat {
    Line,
    Grid,
    Candidates, ///< With entries and notes.
    Sdk,        ///< With entries, notes and the title.
    SimpleSudoku,
    Csv,        ///< With the title.
    OpenSudoku, ///< With entries, notes and the title.
    Link,       ///< With entries.
};

/// "line", "grid", "candidates", "sdk", "ss", "csv", "opensudoku" and "link", in the order of the formats.
QStringList exportFormatKeys();
std::optional<ExportFormat> exportFormatFromKey(const QString &key);
/// The usual ending of a file's name, without the dot.
QString fileSuffix(ExportFormat format);

/// Sdk, SimpleSudoku and OpenSudoku hold classic puzzles only; the other formats hold any board.
bool canHold(ExportFormat format, const Geometry &geometry);

/// A whole file of one puzzle, or of many. Ask canHold() first: any other puzzle is left out.
QByteArray exportPuzzle(ExportFormat format, const Position &position, const QString &title = {});
QByteArray exportPuzzles(ExportFormat format, const std::deque<PuzzleRecord> &puzzles,
                         const QString &title = {});

/// For the clipboard, with 0 for a blank: autocorrection and Chinese input methods change dots.
QString textToCopy(const Grid &grid, bool asOneLine = false);

/// The parts of a file, for writing one without holding all its puzzles.
std::string exportHeader(ExportFormat format, const QString &title = {});
std::string exportItem(ExportFormat format, const PuzzleRecord &puzzle, bool isFirst);
std::string exportFooter(ExportFormat format);

} // namespace nonet

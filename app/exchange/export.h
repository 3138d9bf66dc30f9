#pragma once

#include <nonet/format/puzzle_record.h>

#include <QStringList>

/// Writing puzzles for people and other programs, in UTF-8. Whatever is written imports again.
namespace nonet {

struct ExportFormat {
    enum Holds { ClassicOnly, AnyBoard };
    enum Keeps { Givens, Entries, EntriesAndNotes };

    QString key;
    QString suffix; ///< The usual ending of a file's name, without the dot.
    Holds holds;
    Keeps keeps;
    std::string (*write)(const PuzzleRecord &puzzle);
    std::string_view gap{}; ///< Between two puzzles.
    std::string (*header)(const QString &title) = [](const QString &) { return std::string(); };
    std::string_view footer{};
};

/// The first is the command line's default.
const std::vector<ExportFormat> &exportFormats();
QStringList exportFormatKeys();
std::optional<ExportFormat> exportFormatFromKey(const QString &key);
bool canHold(const ExportFormat &format, const Geometry &geometry);

/// A whole file of one puzzle. Ask canHold() first, or the puzzle may be left out.
QByteArray exportPuzzle(const ExportFormat &format, const Position &position, const QString &title = {});

/// For the clipboard, with 0 for a blank: autocorrection and Chinese input methods change dots.
QString textToCopy(const Grid &grid, bool asOneLine = false);

/// What stands for one puzzle between the format's header and footer.
std::string exportItem(const ExportFormat &format, const PuzzleRecord &puzzle, bool isFirst);

std::string writeOpenSudokuHeader(const QString &title);
std::string writeOpenSudokuGame(const PuzzleRecord &puzzle);

} // namespace nonet

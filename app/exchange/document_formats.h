#pragma once

#include <nonet/format/text_reader.h>
#include <nonet/support/cancel.h>

#include <QXmlStreamReader>

/// The formats of files that are read whole. docs/extending.md says how to add one.
namespace nonet {

/// The value of the key `format` in a backup.
inline constexpr QLatin1StringView backupFormat("nonet-backup");

struct Document {
    QByteArray utf8;
    PuzzleSink &sink;
    const CancelToken &cancel;
    QString &title; ///< Takes the name of the whole collection.
};

/// Hands a well-formed file to its row of xmlFormats, and refuses any other whole.
/// False for HTML, which is best read as text.
bool readXml(const Document &document);
/// The text of a web page, with each row of a table on one line and tabs between its cells.
std::string textOfHtml(std::string_view html, const CancelToken &cancel);

struct XmlFormat {
    std::string_view root; ///< In lower case.
    /// Starts within the root. False if the file holds no game.
    bool (*read)(QXmlStreamReader &xml, const Document &document);
};

bool readOpenSudoku(QXmlStreamReader &xml, const Document &document);
bool readKSudoku(QXmlStreamReader &xml, const Document &document);

inline constexpr std::array xmlFormats{XmlFormat{"opensudoku", readOpenSudoku},
                                       XmlFormat{"ksudoku", readKSudoku}};

bool readGnomeSave(const Document &document);
/// Looks for puzzles in the values of any JSON or JSON Lines file, whatever its keys are.
bool readAnyJson(const Document &document);

/// Each is false for text that is not its own. What none takes, such as a list in a program, is plain text.
inline constexpr std::array jsonFormats{readGnomeSave, readAnyJson};

} // namespace nonet

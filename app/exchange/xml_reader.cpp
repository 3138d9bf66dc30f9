#include "exchange/document_formats.h"

#include "exchange/ksudoku_save.h"
#include "exchange/open_sudoku_cells.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace nonet {
namespace {

using namespace Qt::StringLiterals;

std::optional<Refusal> faultInXml(QIODevice &device, const CancelToken &cancel)
{
    QXmlStreamReader xml(&device);
    for (int depth = 0; !xml.atEnd() && !cancel.cancelled();) {
        if (xml.readNext() == QXmlStreamReader::DTD && !xml.entityDeclarations().isEmpty())
            xml.raiseError();
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (depth > maxXmlDepth)
            return Refusal{ReadProblem::TooDeep, maxXmlDepth, xml.lineNumber()};
    }
    return xml.hasError() ? std::optional(Refusal{ReadProblem::Malformed, 0, xml.lineNumber()})
                          : std::nullopt;
}

/// False if it holds no game.
bool readOpenSudoku(QXmlStreamReader &xml, PuzzleSink &sink, QString &title, const CancelToken &cancel)
{
    // Version 3 of the file renamed some.
    const auto attribute = [&xml](QLatin1String name, QLatin1String newName) {
        const QXmlStreamAttributes attributes = xml.attributes();
        return attributes.value(attributes.hasAttribute(newName) ? newName : name).toString();
    };
    bool hasGames = false;
    bool coloured = false;
    while (!xml.atEnd() && !cancel.cancelled()) {
        const QStringView element = xml.readNext() == QXmlStreamReader::StartElement ? xml.name() : u"";
        if (element == "name"_L1 && title.isEmpty())
            title = xml.readElementText(QXmlStreamReader::SkipChildElements);
        else if (element == "folder"_L1 && title.isEmpty())
            title = attribute("folder_name"_L1, "name"_L1);
        else if (element == "game"_L1) {
            hasGames = true;
            const bool wasColoured = coloured;
            const auto game = readOpenSudokuCells(attribute("data"_L1, "cells_data"_L1), coloured);
            if (coloured != wasColoured)
                sink.noteLostColours(xml.lineNumber());
            if (game)
                sink.addPuzzle(PuzzleRecord(*game, attribute("note"_L1, "user_note"_L1).toStdString(),
                                            xml.lineNumber()));
            else
                sink.addRefusal({game.error().problem, game.error().number, xml.lineNumber()});
        }
    }
    title = title.simplified().left(PuzzleRecord::maxTitleBytes);
    return hasGames;
}

/// False if it holds no game.
bool readKSudoku(QXmlStreamReader &xml, PuzzleSink &sink, const CancelToken &cancel)
{
    KSudokuSave save;
    while (!xml.atEnd() && !cancel.cancelled()) {
        if (auto refusal =
                xml.readNext() == QXmlStreamReader::StartElement ? save.readElement(xml) : std::nullopt) {
            sink.addRefusal(std::move(*refusal));
            return true;
        }
    }
    const std::optional<PuzzleRecord> game = save.game();
    if (game)
        sink.addPuzzle(*game);
    return game.has_value();
}

} // namespace

bool readXml(const QByteArray &xml, PuzzleSink &sink, QString &title, const CancelToken &cancel)
{
    // HTML is seldom well formed, so it is told by its first tag.
    static const QRegularExpression html(
        R"(^[^<]*+(<[?!][^>]*+>[^<]*+)*<(html|head|meta|body|table|tbody|tr|div|p|h\d|pre|code)\b)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestPreamble = 4096;
    QBuffer device;
    device.setData(xml);
    if (QString::fromUtf8(xml.left(longestPreamble)).contains(html) || !device.open(QIODevice::ReadOnly))
        return false;
    // The declaration is skipped: an editor that saves in another encoding leaves it as it was.
    if (const qsizetype end = xml.indexOf("?>");
        end > 0 && QByteArrayView(xml).first(end).trimmed().startsWith("<?xml "))
        device.seek(end + 2);

    // No game is handed over before the end of the document proves it whole.
    const qint64 start = device.pos();
    if (const std::optional<Refusal> fault = faultInXml(device, cancel)) {
        sink.addRefusal(*fault);
        return true;
    }
    device.seek(start);
    QXmlStreamReader reader(&device);
    const QString root = reader.readNextStartElement() ? reader.name().toString().toLower() : QString();
    if (!(root == "opensudoku"_L1 ? readOpenSudoku(reader, sink, title, cancel)
                                  : root == "ksudoku"_L1 && readKSudoku(reader, sink, cancel)))
        sink.addRefusal({ReadProblem::NoPuzzle});
    return true;
}

} // namespace nonet

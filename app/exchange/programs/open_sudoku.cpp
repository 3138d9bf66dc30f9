#include "exchange/document_formats.h"
#include "exchange/export.h"

namespace nonet {
namespace {

using namespace Qt::StringLiterals;

std::optional<int> numberUpTo(QStringView text, int max)
{
    bool parsed = false;
    const int number = text.toInt(&parsed);
    return parsed && number >= 0 && number <= max ? std::optional(number) : std::nullopt;
}

/// Version 1 lists the digits; later ones have a bit for each.
std::optional<DigitSet> openSudokuNotes(QStringView note, int version)
{
    if (note == u"-")
        return DigitSet();
    if (version > 1) {
        const auto bits = numberUpTo(note, static_cast<int>(DigitSet::upTo(9).bits()));
        return bits ? std::optional(DigitSet::fromBits(*bits)) : std::nullopt;
    }
    DigitSet digits;
    for (const QStringView item : note.split(u',', Qt::SkipEmptyParts)) {
        const auto digit = numberUpTo(item, 9);
        if (!digit)
            return std::nullopt;
        digits.insert(*digit);
    }
    return digits;
}

Result<Position, Refusal> readOpenSudokuDigits(QStringView data)
{
    Position position;
    int count = 0;
    for (const QChar symbol : data) {
        if (symbol.isSpace())
            continue;
        const int digit = symbol == u'.' ? 0 : symbol.digitValue();
        if (digit < 0)
            return Refusal{ReadProblem::BadCell, count + 1};
        if (count < PuzzleRecord::cellCount)
            position.givens.set(count, digit);
        ++count;
    }
    if (count != PuzzleRecord::cellCount)
        return Refusal{ReadProblem::WrongCellCount, count};
    return position;
}

/// 81 digits, or `version: N` and 81 times `value|marks|editable|`. Version 4 adds second marks before
/// the last field, which join the notes, and version 5 then a colour, which only sets `coloured`.
Result<Position, Refusal> readOpenSudokuCells(QStringView data, bool &coloured)
{
    constexpr QStringView prefix = u"version: ";
    constexpr qsizetype longest = 8192;
    data = data.trimmed();
    if (!data.startsWith(prefix))
        return readOpenSudokuDigits(data);

    const auto version = numberUpTo(data.mid(prefix.size(), 2), 5);
    if (!version || data.size() > longest)
        return Refusal{ReadProblem::Malformed};
    const QList<QStringView> fields = data.mid(prefix.size() + 2).split(u'|', Qt::SkipEmptyParts);
    const int perCell = std::max(*version, 3);
    if (fields.size() % perCell != 0)
        return Refusal{ReadProblem::Malformed};
    if (const int count = static_cast<int>(fields.size() / perCell); count != PuzzleRecord::cellCount)
        return Refusal{ReadProblem::WrongCellCount, count};

    Position position;
    for (Cell cell = 0; cell < PuzzleRecord::cellCount; ++cell) {
        const QStringView *const own = &fields[perCell * cell];
        const auto digit = numberUpTo(own[0], 9);
        const auto notes = openSudokuNotes(own[1], *version);
        const auto secondNotes = *version >= 4 ? openSudokuNotes(own[2], *version) : DigitSet();
        const auto editable = numberUpTo(own[perCell - 1], 1);
        coloured = coloured || (*version >= 5 && own[3] != u"0");
        if (!digit || !notes || !secondNotes || !editable)
            return Refusal{ReadProblem::BadCell, cell + 1};
        (*editable == 0 ? position.givens : position.entries).set(cell, *digit);
        position.notes[cell] = *notes | *secondNotes;
    }
    return position;
}

QString writeOpenSudokuCells(const Position &position)
{
    if (position == Position(position.givens))
        return QString::fromStdString(position.givens.toLine('0'));
    // Version 1, which every release of OpenSudoku that keeps notes can read.
    QString data = QStringLiteral("version: 1\n");
    const Grid digits = position.digits();
    for (const Cell cell : digits.geometry().cells()) {
        QString note = position.notes[cell].empty() ? QStringLiteral("-") : QString();
        for (const Digit digit : position.notes[cell])
            note += QString::number(digit) + u',';
        data += QString::number(digits[cell]) + u'|' + note + (position.givens[cell] == 0 ? "|1|" : "|0|");
    }
    return data;
}

/// QXmlStreamWriter cannot write one element of a document that other threads are writing too.
std::string xmlAttribute(QString text)
{
    text.removeIf(
        [](QChar symbol) { return (symbol < u' ' && symbol != u'\n') || symbol.unicode() >= 0xFFFE; });
    return text.toHtmlEscaped().replace(u'\n', QStringLiteral("&#10;")).toStdString();
}

} // namespace

bool readOpenSudoku(QXmlStreamReader &xml, const Document &document)
{
    QString &title = document.title;
    // Version 3 of the file renamed some.
    const auto attribute = [&xml](QLatin1String name, QLatin1String newName) {
        const QXmlStreamAttributes attributes = xml.attributes();
        return attributes.value(attributes.hasAttribute(newName) ? newName : name).toString();
    };
    bool hasGames = false;
    bool coloured = false;
    while (!xml.atEnd() && !document.cancel.cancelled()) {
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
                document.sink.noteLostColours(xml.lineNumber());
            if (game)
                document.sink.addPuzzle(PuzzleRecord(
                    *game, attribute("note"_L1, "user_note"_L1).toStdString(), xml.lineNumber()));
            else
                document.sink.addRefusal({game.error().problem, game.error().number, xml.lineNumber()});
        }
    }
    title = title.simplified().left(PuzzleRecord::maxTitleBytes);
    return hasGames;
}

std::string writeOpenSudokuHeader(const QString &title)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n  <folder name=\""
           + xmlAttribute(title.isEmpty() ? QStringLiteral("Nonet") : title) + "\" created=\"0\">\n";
}

std::string writeOpenSudokuGame(const PuzzleRecord &puzzle)
{
    const std::string_view title = puzzle.title();
    std::string game = R"(    <game created="0" state=")";
    game.append(puzzle.hasProgress() ? "0" : "1"); // Playing, or not started.
    game.append(R"(" time="0" last_played="0" data=")")
        .append(xmlAttribute(writeOpenSudokuCells(puzzle.position())));
    if (!title.empty())
        game.append(R"(" note=")")
            .append(xmlAttribute(QString::fromUtf8(title.data(), static_cast<qsizetype>(title.size()))));
    return game + "\"/>\n";
}

} // namespace nonet

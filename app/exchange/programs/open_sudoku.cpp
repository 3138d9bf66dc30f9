#include "exchange/open_sudoku_cells.h"

#include <QList>

namespace nonet {
namespace {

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

} // namespace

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

} // namespace nonet

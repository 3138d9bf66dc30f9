#include "model/editor/reading_notes.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace nonet {
namespace {

// Stored, in the order of GridLook and of DoubtReason.
constexpr QStringView lookLetters = u"ckdjo";
constexpr QStringView reasonLetters = u"uhs";

} // namespace

ReadingNotes ReadingNotes::of(const PictureReading &reading, const QString &pictureId)
{
    ReadingNotes notes{pictureId, reading.look, {}, {}, reading.otherGrids > 0};
    for (const bool handwritten : {true, false}) {
        for (const CellDoubt &doubt : reading.doubts) {
            if ((doubt.reason == DoubtReason::Handwritten) == handwritten)
                notes.doubts.push_back(doubt);
        }
    }
    for (const Cell cell : reading.entries.filledCells() - reading.givens.filledCells()) {
        if (notes.doubtAt(cell) == nullptr)
            notes.entries[cell] = reading.entries[cell];
    }
    return notes;
}

std::optional<ReadingNotes> ReadingNotes::fromText(const QString &text)
{
    static const QRegularExpression cellPattern(
        QRegularExpression::anchoredPattern("([0-7]?[0-9]|80)(?:([uhs])([0-9]{0,9})|e([1-9]))"));
    const QStringList parts = text.split(':');
    if (parts.size() != 4 || parts[0] != u"read" || parts[2].size() != 1 || !lookLetters.contains(parts[2]))
        return std::nullopt;
    ReadingNotes notes{parts[1], static_cast<GridLook>(lookLetters.indexOf(parts[2])), {}, {}};
    QStringList items = parts[3].split('+', Qt::SkipEmptyParts);
    notes.moreGrids = items.removeOne(QStringLiteral("more"));
    for (const QString &item : std::as_const(items)) {
        const QRegularExpressionMatch match = cellPattern.match(item);
        const Cell cell = match.captured(1).toInt();
        if (!match.hasMatch() || notes.doubtAt(cell) != nullptr)
            return std::nullopt;
        if (const Digit entry = match.captured(4).toInt(); entry != 0) {
            notes.entries[cell] = entry;
            continue;
        }
        notes.doubts.push_back(
            {cell, static_cast<DoubtReason>(reasonLetters.indexOf(match.captured(2))), {}});
        for (const QChar figure : match.capturedView(3))
            notes.doubts.back().alternatives.push_back(figure.digitValue());
    }
    return notes;
}

QString ReadingNotes::toText() const
{
    QStringList items;
    for (const CellDoubt &doubt : doubts) {
        items += QString::number(doubt.cell) + reasonLetters[static_cast<int>(doubt.reason)];
        for (const Digit digit : doubt.alternatives)
            items.last() += QString::number(digit);
    }
    for (const auto &[cell, digit] : entries)
        items += QString::number(cell) + 'e' + QString::number(digit);
    if (moreGrids)
        items += "more";
    return "read:" + pictureId + ':' + lookLetters[static_cast<int>(look)] + ':' + items.join('+');
}

const CellDoubt *ReadingNotes::doubtAt(Cell cell) const
{
    const auto doubt = std::ranges::find(doubts, cell, &CellDoubt::cell);
    return doubt == doubts.end() ? nullptr : &*doubt;
}

void ReadingNotes::settle(Cell cell)
{
    std::erase_if(doubts, [cell](const CellDoubt &doubt) { return doubt.cell == cell; });
    entries.erase(cell);
}

} // namespace nonet

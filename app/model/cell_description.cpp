#include "model/cell_description.h"

namespace nonet {
namespace {

QString spokenDigits(DigitSet digits)
{
    QStringList numbers;
    for (const Digit digit : digits)
        numbers += QString::number(digit);
    return numbers.join(", ");
}

} // namespace

QString CellDescription::of(const CellView &cell, int row, int column)
{
    QStringList sentences{tr("Row %1, column %2.").arg(row + 1).arg(column + 1)};
    if (cell.digit == 0)
        sentences += tr("Empty.");
    else
        sentences += (cell.given      ? tr("Given %1.")
                      : cell.revealed ? tr("Solution %1.")
                                      : tr("Entry %1."))
                         .arg(cell.digit);
    if (!cell.notes.empty())
        sentences += tr("Notes: %1.").arg(spokenDigits(cell.notes));
    if (!cell.cornerNotes.empty())
        sentences += tr("Corner notes: %1.").arg(spokenDigits(cell.cornerNotes));
    if (!cell.marks.removed.empty())
        sentences += tr("Struck out: %1.").arg(spokenDigits(cell.marks.removed));
    if (cell.colour != 0)
        sentences += tr("Colour %1.").arg(cell.colour);
    if (cell.clash)
        sentences += tr("Clashes with another cell.");
    if (cell.wrong)
        sentences += tr("Wrong.");
    return sentences.join(' ');
}

} // namespace nonet

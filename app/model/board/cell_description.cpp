#include "model/board/cell_description.h"

#include "text/board_text.h"

namespace nonet {
namespace {

QString spokenDigits(DigitSet digits)
{
    QStringList numbers;
    for (const Digit digit : digits)
        numbers += BoardText::digit(digit);
    return numbers.join(", ");
}

} // namespace

QStringList CellDescription::surroundings(Cell place, const Shape &shape)
{
    const int row = place / shape.size;
    const int column = place % shape.size;
    QStringList sentences;
    if (shape.diagonals && (row == column || row + column == shape.size - 1))
        sentences += tr("On a diagonal.");
    if (!shape.regions.empty() && shape.regions[place] != Shape::noRegion)
        sentences += tr("Region %1.").arg(shape.regions[place] + 1);
    for (int number = 1; const Cage &cage : shape.cages) {
        if (cage.cells.contains(place))
            sentences += tr("Cage %1: %n cell(s) with the sum %2.", nullptr, cage.cells.count())
                             .arg(number)
                             .arg(cage.sum);
        ++number;
    }
    return sentences;
}

QString CellDescription::of(const CellView &cell, Cell place, const Shape &shape)
{
    QStringList sentences{tr("Row %1, column %2.").arg(place / shape.size + 1).arg(place % shape.size + 1)};
    if (cell.digit == 0)
        sentences += tr("Empty.");
    else
        sentences += (cell.given      ? tr("Given %1.")
                      : cell.revealed ? tr("Solution %1.")
                                      : tr("Entry %1."))
                         .arg(BoardText::digit(cell.digit));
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
    return (sentences + surroundings(place, shape)).join(' ');
}

} // namespace nonet

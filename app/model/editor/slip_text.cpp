#include "model/editor/slip_text.h"

#include "text/board_names.h"
#include "text/board_text.h"

#include <QStringList>

namespace nonet {
namespace {

/// Fills the next two placeholders with the cell's row and column.
QString withPlaceOf(const QString &sentence, Cell cell, const Grid &givens)
{
    return sentence.arg(cell / givens.geometry().size() + 1).arg(cell % givens.geometry().size() + 1);
}

/// The same, after one for its digit.
QString withGivenAt(const QString &sentence, Cell cell, const Grid &givens)
{
    return withPlaceOf(sentence.arg(BoardText::digit(givens[cell])), cell, givens);
}

} // namespace

QString SlipText::question(const Slip &slip, const Grid &givens)
{
    switch (slip.kind) {
    case SlipKind::WrongDigit:
        return withGivenAt(tr("Should the %1 in row %2, column %3 be %4?"), slip.cell, givens)
            .arg(BoardText::digit(slip.digit));
    case SlipKind::Extra: return withPlaceOf(tr("Should row %1, column %2 be empty?"), slip.cell, givens);
    case SlipKind::Misplaced:
        return withPlaceOf(withGivenAt(tr("Does the %1 in row %2, column %3 belong in row %4, column %5?"),
                                       slip.cell, givens),
                           slip.other, givens);
    case SlipKind::Swapped:
        return tr("Have the %1 and the %2 in row %3 changed places?")
            .arg(BoardText::digit(givens[slip.cell]), BoardText::digit(givens[slip.other]))
            .arg(givens.geometry().rowOf(slip.cell).number + 1);
    case SlipKind::RowShifted:
        return withPlaceOf(
            slip.other < slip.cell
                ? tr("Do the digits of row %1, from column %2 on, belong one cell to the left?")
                : tr("Do the digits of row %1, from column %2 on, belong one cell to the right?"),
            slip.cell, givens);
    }
    return {};
}

QString SlipText::of(const LikelySlips &slips, const Grid &givens)
{
    QStringList sentences;
    for (const Slip &slip : slips.correction)
        sentences += question(slip, givens);
    if (!sentences.isEmpty())
        return BoardNames::paragraph(sentences << tr("That would leave one solution."));
    QString named =
        slips.suspects.size() == 1
            ? tr("The likeliest slip is the %1 in row %2, column %3.")
            : tr("The likeliest slips are the %1 in row %2, column %3 and the %4 in row %5, column %6.");
    for (const Cell cell : slips.suspects)
        named = withGivenAt(named, cell, givens);
    return givens.geometry().hasOnlyHouses()
               ? named
               : BoardNames::paragraph({named, tr("Another clue may be at fault instead.")});
}

} // namespace nonet

#include "model/board/cell_description.h"

#include "text/board_names.h"
#include "text/board_text.h"
#include "text/constraint_text.h"

#include <algorithm>
#include <cmath>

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

QString CellDescription::of(const CellView &cell, Cell place, const Shape &shape,
                            std::span<const Constraint> constraints, std::span<const Decoration> decorations)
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
    for (const int colour : cell.analysis.colours | DigitSet::of(cell.colour))
        sentences += tr("Colour %1.").arg(colour);
    for (const Digit digit : DigitSet::upTo(shape.size)) {
        if (const int colour = cell.analysis.noteColours[digit - 1]; colour != 0)
            sentences += tr("Candidate %1 has colour %2.").arg(BoardText::digit(digit)).arg(colour);
    }
    if (!cell.analysis.linked.empty())
        sentences += tr("Linked: %1.").arg(spokenDigits(cell.analysis.linked));
    if (cell.analysis.filtered)
        sentences += tr("Matches the filter.");
    if (cell.doubtful)
        sentences += tr("Check it against the picture.");
    if (cell.suspect)
        sentences += tr("This may be a slip.");
    else if (cell.clash)
        sentences += tr("Clashes with another cell.");
    if (cell.wrong)
        sentences += tr("Wrong.");
    if (!shape.regions.empty() && shape.regions[place] != Shape::noRegion)
        sentences += tr("Region %1.").arg(shape.regions[place] + 1);
    return BoardNames::paragraph(sentences + ConstraintText::places(constraints, shape.size, place)
                                 + drawnAt(decorations, place, shape.size));
}

/// What lies in the margin counts for the nearest cell.
QStringList CellDescription::drawnAt(std::span<const Decoration> decorations, Cell place, int size)
{
    using enum Decoration::Form;
    const auto isHere = [place, size](Point point) {
        const auto isIn = [size](double at, int line) {
            return std::abs(std::clamp(at, 0.5, size - 0.5) - line - 0.5) <= 0.5;
        };
        return isIn(point.x, place % size) && isIn(point.y, place / size);
    };
    QStringList sentences;
    for (const Decoration &drawn : decorations) {
        if (!drawn.cells.contains(place) && std::ranges::none_of(drawn.points, isHere))
            continue;
        switch (drawn.form) {
        case Line: sentences += tr("The setter drew a line here."); break;
        case Arrow: sentences += tr("The setter drew an arrow here."); break;
        case Rectangle: sentences += tr("The setter drew a rectangle here."); break;
        case Pill:
        case Ellipse: sentences += tr("The setter drew a round shape here."); break;
        case Cage: sentences += tr("The setter drew a cage here."); break;
        case Text: break;
        }
        if (!drawn.text.empty())
            sentences +=
                tr("The setter wrote “%1” here.").arg(QString::fromStdString(drawn.text).simplified());
    }
    sentences.removeDuplicates();
    return sentences;
}

} // namespace nonet

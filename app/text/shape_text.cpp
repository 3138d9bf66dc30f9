#include "text/shape_text.h"

#include "text/board_names.h"
#include "text/board_text.h"
#include "text/constraint_text.h"

namespace nonet {

QString ShapeText::fault(const ShapeFault &fault)
{
    const int size = fault.size;
    const int count = fault.cells.count();
    const auto located = [&](const QString &sentence) {
        return sentence.arg(fault.cells.first() / size + 1).arg(fault.cells.first() % size + 1);
    };
    switch (fault.problem) {
    case ShapeProblem::Malformed:
        if (!fault.kind.empty()) {
            return tr("Cannot read the field for “%1”. Write each cell as its row and its column, from 1 to "
                      "%2, and put “-” between one mark or line and the next.")
                .arg(QString::fromStdString(fault.kind), BoardText::digit(size));
        }
        return tr("The digits, regions, cages or other rules do not make a whole board.");
    case ShapeProblem::UnsupportedSize: return tr("A %1×%1 board is not supported.").arg(fault.number);
    case ShapeProblem::CellsWithoutRegion:
        return located(tr("The cell at row %1, column %2 is in no region."));
    case ShapeProblem::RegionOfWrongSize:
        return located(tr("The region at row %1, column %2 has %n cell(s), but needs %3.", nullptr, count))
            .arg(size);
    case ShapeProblem::RegionInPieces:
        return located(tr("The region at row %1, column %2 is not in one piece."));
    case ShapeProblem::OverlappingCages: return located(tr("Two cages overlap at row %1, column %2."));
    case ShapeProblem::CageInPieces: return located(tr("The cage at row %1, column %2 is not in one piece."));
    case ShapeProblem::CageTooLarge:
        return located(
                   tr("The cage at row %1, column %2 has %3 cells, but there are only %4 different digits."))
            .arg(count)
            .arg(size);
    case ShapeProblem::ImpossibleSum: {
        const int lowest = count * (count + 1) / 2;
        return located(tr("The sum %3 is impossible for the cage at row %1, column %2: it must be from %4 to "
                          "%5."))
            .arg(fault.number)
            .arg(lowest)
            .arg(lowest + count * (size - count));
    }
    case ShapeProblem::WrongTotal:
        return tr("The cages’ sums add up to %1, but a full board adds up to %2.")
            .arg(fault.number)
            .arg(size * size * (size + 1) / 2);
    case ShapeProblem::UnknownConstraint:
        return tr("Nonet does not know the rule “%1”.").arg(QString::fromStdString(fault.kind));
    case ShapeProblem::BadConstraint: {
        const ConstraintText::Sentences about = ConstraintText::of(fault.kind);
        return BoardNames::paragraph(
            {located(tr("The rule “%3” is not well formed at row %1, column %2.")).arg(about.name),
             about.form});
    }
    case ShapeProblem::TooManyConstraints:
        return tr("A board of this size can have the rule “%1” at most %2 times.")
            .arg(ConstraintText::of(fault.kind).name)
            .arg(fault.number);
    }
    return {};
}

} // namespace nonet

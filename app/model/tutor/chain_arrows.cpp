#include "model/tutor/chain_arrows.h"

#include <QLineF>

using namespace Qt::StringLiterals;

namespace nonet {
namespace {

QString svgPoint(QPointF point)
{
    return u"%1 %2 "_s.arg(point.x(), 0, 'f', 1).arg(point.y(), 0, 'f', 1);
}

qreal noteRadiusOn(const CellModel &cells, QSizeF boardSize, const ArrowRouter::NotePoint &notePoint)
{
    // A cage's line and sum squeeze the rows of notes together.
    if (cells.outlined())
        return 0.55 * QLineF(notePoint(0, 1), notePoint(0, 1 + cells.noteColumns())).length();
    return std::min(boardSize.width(), boardSize.height()) / cells.size() / cells.noteColumns() / 2;
}

} // namespace

ArrowRouter::ArrowRouter(const CellModel &cells, QSizeF boardSize, const NotePoint &notePoint)
    : ArrowCourses(boardSize, cells.size(), notePoint, noteRadiusOn(cells, boardSize, notePoint))
{
    for (Cell cell = 0; cell < cells.size() * cells.size(); ++cell) {
        const CellView &view = cells.cells()[cell];
        if (view.digit != 0)
            avoidDigit(cell);
        avoidNotes(cell, view.notes, view.marks.all() | view.analysis.linked, view.dimmed);
    }
}

QString ArrowRouter::shaft(const ChainArrow &arrow) const
{
    return 'M' + svgPoint(arrow.start) + 'Q' + svgPoint(arrow.control) + svgPoint(headBase(arrow));
}

QString ArrowRouter::line(const ChainArrow &arrow)
{
    return 'M' + svgPoint(arrow.start) + 'Q' + svgPoint(arrow.control) + svgPoint(arrow.tip);
}

QString ArrowRouter::head(const ChainArrow &arrow) const
{
    const auto [tip, left, right] = headCorners(arrow);
    return 'M' + svgPoint(tip) + 'L' + svgPoint(left) + 'L' + svgPoint(right) + 'Z';
}

} // namespace nonet

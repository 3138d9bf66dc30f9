#include "paint/cage_painter.h"

#include "paint/board_outlines.h"
#include "print/print_style.h"

#include <QPainter>

namespace nonet {
namespace {

constexpr qreal cageInset = 8;
constexpr qreal cageLineUnits = 1.5;
constexpr qreal dashUnits = 6;
constexpr qreal dashGapUnits = 4.5;
constexpr qreal sumClearance = 4;

/// Stretches the pattern a little, so that the line starts and ends with a dash and corners are whole.
void drawDashed(QPainter &painter, const QLineF &line)
{
    constexpr qreal period = dashUnits + dashGapUnits;
    const int dashes = std::max(qRound((line.length() + dashGapUnits) / period), 1);
    const qreal stretch = line.length() / (dashes * period - dashGapUnits);
    QPen pen(PrintStyle::muted, cageLineUnits, Qt::CustomDashLine, Qt::FlatCap);
    pen.setDashPattern({dashUnits * stretch / cageLineUnits, dashGapUnits * stretch / cageLineUnits});
    painter.setPen(pen);
    painter.drawLine(line);
}

} // namespace

void paintCages(QPainter &painter, const Geometry &geometry, SumSize sumSize)
{
    if (geometry.cages().empty())
        return;
    const int size = geometry.size();
    const int sumUnits = sumSize == SumSize::Large ? 29 : 22;
    const QPointF sumOrigin(6.5, 6.5 + 0.73 * sumUnits);
    painter.setFont(PrintStyle::font(sumUnits, QFont::Medium));
    const QFontMetricsF metrics(painter.font(), painter.device());
    for (const Cage &cage : geometry.cages()) {
        const QString sum = QString::number(cage.sum);
        const QPointF origin =
            QPoint(cage.cells.first() % size, cage.cells.first() / size) * cellUnits + sumOrigin;
        painter.setPen(PrintStyle::ink);
        painter.drawText(origin, sum);

        QList<QPolygonF> outlines = insetOutlines(cage.cells, size, QSizeF(cageInset, cageInset) / cellUnits);
        for (QPolygonF &outline : outlines)
            outline = QTransform::fromScale(cellUnits, cellUnits).map(outline);
        outlines[0].first().setX(origin.x() + metrics.horizontalAdvance(sum) + sumClearance);
        outlines[0].last().setY(origin.y() + sumClearance);
        for (const QPolygonF &outline : std::as_const(outlines)) {
            for (qsizetype corner = 1; corner < outline.size(); ++corner)
                drawDashed(painter, {outline[corner - 1], outline[corner]});
        }
    }
}

} // namespace nonet

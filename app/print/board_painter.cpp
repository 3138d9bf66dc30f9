#include "print/board_painter.h"

#include "print/print_style.h"

#include <QPainter>
#include <QtMath>

#include <cmath>

namespace nonet {
namespace {

// A board is drawn in units of a hundredth of a cell, so that it is alike at every size.
constexpr int cellUnits = 100;
constexpr qreal frameUnits = 6;
constexpr qreal boxLineUnits = 4;
constexpr qreal cellLineUnits = 1.4;
constexpr int digitUnits = 58;
constexpr qreal noteAreaUnits = 88;

QRectF cellSquare(const Geometry &geometry, Cell cell)
{
    return QRect(geometry.columnOf(cell).number * cellUnits, geometry.rowOf(cell).number * cellUnits,
                 cellUnits, cellUnits);
}

void paintDiagonals(QPainter &painter, const Geometry &geometry)
{
    for (const House &house : geometry.houses()) {
        if (house.kind != HouseKind::Diagonal)
            continue;
        for (const Cell cell : house.cells)
            painter.fillRect(cellSquare(geometry, cell), PrintStyle::tint);
    }
}

void paintGridLines(QPainter &painter, const Geometry &geometry)
{
    const int side = geometry.size() * cellUnits;
    painter.setPen(QPen(PrintStyle::rule, cellLineUnits, Qt::SolidLine, Qt::FlatCap));
    for (int offset = cellUnits; offset < side; offset += cellUnits) {
        painter.drawLine(offset, 0, offset, side);
        painter.drawLine(0, offset, side, offset);
    }
}

/// Draws each straight stretch of the borders between boxes as one line.
void paintBoxBorders(QPainter &painter, const Geometry &geometry, bool vertical)
{
    const auto boxAt = [&](int line, int along) {
        return geometry.boxOf(vertical ? geometry.cellAt(along, line) : geometry.cellAt(line, along)).number;
    };
    const auto corner = [&](int line, int along) {
        return (vertical ? QPoint(line, along) : QPoint(along, line)) * cellUnits;
    };
    painter.setPen(QPen(PrintStyle::ink, boxLineUnits, Qt::SolidLine, Qt::SquareCap));
    for (int line = 1; line < geometry.size(); ++line) {
        for (int along = 0; along < geometry.size(); ++along) {
            const int start = along;
            while (along < geometry.size() && boxAt(line - 1, along) != boxAt(line, along))
                ++along;
            if (along > start)
                painter.drawLine(corner(line, start), corner(line, along));
        }
    }
}

/// Writes digits in the painter's font, centred by their height and not by the font's line.
class DigitWriter
{
public:
    DigitWriter(QPainter &painter, const QFont &font, const QColor &colour)
        : m_painter(painter)
        , m_metrics(font, painter.device())
        , m_height(m_metrics.tightBoundingRect(QStringLiteral("1")).height())
    {
        painter.setFont(font);
        painter.setPen(colour);
    }

    void write(QPointF centre, Digit digit) const
    {
        const QString symbol = QString::number(digit, maxSize + 1).toUpper();
        m_painter.drawText(centre + QPointF(-m_metrics.horizontalAdvance(symbol), m_height) / 2, symbol);
    }

private:
    QPainter &m_painter;
    QFontMetricsF m_metrics;
    qreal m_height;
};

void paintDigits(const DigitWriter &writer, const Grid &grid)
{
    for (const Cell cell : grid.filledCells())
        writer.write(cellSquare(grid.geometry(), cell).center(), grid[cell]);
}

void paintNotes(QPainter &painter, const Position &position, const CellSet &cells)
{
    const Geometry &geometry = position.givens.geometry();
    const int columns = qCeil(std::sqrt(geometry.size()));
    const int rows = (geometry.size() + columns - 1) / columns;
    const qreal pitch = noteAreaUnits / columns;
    const DigitWriter writer(painter, PrintStyle::font(qRound(pitch * 0.86)), PrintStyle::muted);
    for (const Cell cell : cells) {
        const QPointF first =
            cellSquare(geometry, cell).center() - QPointF(columns - 1, rows - 1) * pitch / 2;
        for (const Digit digit : position.notes[cell])
            writer.write(first + QPointF(QPoint((digit - 1) % columns, (digit - 1) / columns)) * pitch,
                         digit);
    }
}

} // namespace

void paintBoard(QPainter &painter, const QRectF &square, const Position &position, BoardMarks marks)
{
    const Geometry &geometry = position.givens.geometry();
    const int side = geometry.size() * cellUnits;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / (side + frameUnits), square.height() / (side + frameUnits));
    painter.translate(frameUnits / 2, frameUnits / 2);

    paintDiagonals(painter, geometry);
    paintGridLines(painter, geometry);
    paintBoxBorders(painter, geometry, false);
    paintBoxBorders(painter, geometry, true);
    painter.setPen(QPen(PrintStyle::ink, frameUnits));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(0, 0, side, side, frameUnits, frameUnits);

    paintDigits({painter, PrintStyle::font(digitUnits, QFont::DemiBold), PrintStyle::ink}, position.givens);
    if (marks.entries)
        paintDigits({painter, PrintStyle::font(digitUnits), PrintStyle::accent}, position.entries);
    if (marks.notes) {
        const Grid shown = marks.entries ? position.digits() : position.givens;
        paintNotes(painter, position, geometry.cells() - shown.filledCells());
    }
    painter.restore();
}

QImage boardImage(const Position &position, int pixels, BoardMarks marks)
{
    QImage image(pixels, pixels, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    image.fill(Qt::white);
    // With a whole number of pixels to a cell, every line is equally sharp.
    const int size = position.givens.geometry().size();
    const int cellPixels = std::max(pixels * 24 / 25 / size, 1);
    const int margin = (pixels - cellPixels * size) / 2;
    const qreal overhang = cellPixels * frameUnits / cellUnits / 2;
    const QRectF cells(margin, margin, cellPixels * size, cellPixels * size);
    QPainter painter(&image);
    paintBoard(painter, cells.adjusted(-overhang, -overhang, overhang, overhang), position, marks);
    painter.end();
    return image;
}

} // namespace nonet

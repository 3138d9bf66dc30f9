#include "paint/board_painter.h"

#include "paint/board_outlines.h"
#include "paint/digit_writer.h"
#include "paint/ornament_painter.h"
#include "paint/print_style.h"
#include "paint/rule_notes.h"

#include <QPainter>
#include <QtMath>

#include <cmath>

namespace nonet {
namespace {

constexpr int cellUnits = BoardLayout::cellUnits;
constexpr qreal frameUnits = 6;
constexpr qreal boxLineUnits = 4;
constexpr qreal cellLineUnits = 1.4;

/// Where the marks go within a cell.
struct CellLayout {
    QPointF digitCentre;
    int digitUnits;
    QRectF notes;
    qreal noteShare; ///< A note's type size, as a part of its pitch.
};

constexpr CellLayout plainLayout{{50, 50}, 58, {6, 6, 88, 88}, 0.86};
/// In the room that outlines and their captions leave free.
constexpr CellLayout outlinedLayout{{50, 56}, 54, {13, 26, 74, 63}, 0.98};

/// Large captions leave room for a digit, but not for notes. A diagonal is shaded, unless other things may
/// be.
OrnamentStyle paperStyle(bool hasNotes, bool isBusy)
{
    return {.cell = {cellUnits, cellUnits},
            .text = PrintStyle::ink,
            .guide = isBusy ? QColor(0xBB, 0xCB, 0xEE) : QColor(),
            .shading = isBusy ? QColor() : PrintStyle::tint,
            .outline = PrintStyle::muted,
            .outlineWidth = 1.5,
            .dash = 6,
            .inset = 8,
            .font = PrintStyle::font(cellUnits, QFont::Medium),
            .captionSize = hasNotes ? 22 : 29};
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

void paintBoxBorders(QPainter &painter, const Geometry &geometry)
{
    // Regions cannot be guessed as boxes can, and a large board's units are small.
    const bool heavy = geometry.boxWidth() == 0 || geometry.size() > 9;
    painter.setPen(QPen(PrintStyle::ink, heavy ? frameUnits : boxLineUnits, Qt::SolidLine, Qt::SquareCap));
    for (const QLineF &border : regionBorders(geometry.shape()))
        painter.drawLine(border.p1() * cellUnits, border.p2() * cellUnits);
}

void paintDigits(const DigitWriter &writer, const Grid &grid, const BoardLayout &layout)
{
    for (const Cell cell : grid.filledCells())
        writer.write(layout.digitPoint(cell), grid[cell]);
}

void paintNotes(QPainter &painter, const Position &position, const CellSet &cells, const BoardLayout &layout)
{
    const DigitWriter writer(painter, PrintStyle::font(layout.noteUnits), PrintStyle::ink);
    for (const Cell cell : cells) {
        for (const Digit digit : position.notes[cell])
            writer.write(layout.notePoint(cell, digit), digit);
    }
}

} // namespace

BoardLayout::BoardLayout(const QRectF &square, int cellsAcross, const BoardDrawing &drawing)
    : size(cellsAcross)
    , noteColumns(qCeil(std::sqrt(size)))
{
    const int side = size * cellUnits;
    const Margins &margins = drawing.margins;
    const qreal whole =
        side + frameUnits + std::max(margins.left + margins.right, margins.top + margins.bottom) * cellUnits;
    toPainter.translate(square.center().x(), square.center().y());
    toPainter.scale(square.width() / whole, square.height() / whole);
    toPainter.translate(((margins.left - margins.right) * cellUnits - side) / 2,
                        ((margins.top - margins.bottom) * cellUnits - side) / 2);

    const CellLayout &cell = drawing.hasOutlines() ? outlinedLayout : plainLayout;
    digitCentre = cell.digitCentre;
    digitUnits = cell.digitUnits;
    const qreal edge = drawing.edgeRoom * cellUnits;
    const QRectF notes = cell.notes & QRectF(edge, edge, cellUnits - 2 * edge, cellUnits - 2 * edge);
    const int rows = (size + noteColumns - 1) / noteColumns;
    const qreal across = notes.width() / noteColumns;
    const qreal down = std::min(across, notes.height() / rows);
    notePitch = {across, down};
    noteUnits = qRound(std::min(down * cell.noteShare, 30.0));
    firstNote = notes.center() - QPointF((noteColumns - 1) * across, (rows - 1) * down) / 2;
}

QRectF BoardLayout::cellSquare(Cell cell) const
{
    return QRect(cell % size * cellUnits, cell / size * cellUnits, cellUnits, cellUnits);
}

QPointF BoardLayout::notePoint(Cell cell, Digit digit) const
{
    const QPoint place((digit - 1) % noteColumns, (digit - 1) / noteColumns);
    return cellSquare(cell).topLeft() + firstNote
           + QPointF(place.x() * notePitch.width(), place.y() * notePitch.height());
}

void paintBoard(QPainter &painter, const QRectF &square, const Position &position, BoardMarks marks)
{
    const Geometry &geometry = position.givens.geometry();
    const int side = geometry.size() * cellUnits;
    const BoardDrawing drawing = drawingOf(geometry.shape());
    const bool hasNotes = marks.notes && !std::ranges::all_of(position.notes, &DigitSet::empty);
    const OrnamentPainter ornaments(
        painter, drawing, geometry.size(),
        paperStyle(hasNotes, ConstraintText::needTelling(geometry.constraints())));
    const BoardLayout layout(square, geometry.size(), drawing);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // A setter's drawing may reach further than any margin.
    if (!drawing.decorations.empty())
        painter.setClipRect(square, Qt::IntersectClip);
    painter.setTransform(layout.toPainter, true);

    ornaments.paintShapes();
    paintGridLines(painter, geometry);
    paintBoxBorders(painter, geometry);
    painter.setPen(QPen(PrintStyle::ink, frameUnits));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(0, 0, side, side, frameUnits, frameUnits);
    ornaments.paintLines();

    paintDigits({painter, PrintStyle::font(layout.digitUnits, QFont::DemiBold), PrintStyle::ink},
                position.givens, layout);
    if (marks.entries)
        paintDigits({painter, PrintStyle::font(layout.digitUnits), PrintStyle::accent}, position.entries,
                    layout);
    if (marks.notes) {
        const Grid shown = marks.entries ? position.digits() : position.givens;
        paintNotes(painter, position, geometry.cells() - shown.filledCells(), layout);
    }
    painter.restore();
}

QImage boardImage(const Position &position, int pixels, BoardMarks marks)
{
    const bool withRules = ConstraintText::needTelling(position.givens.geometry().constraints());
    QImage image(pixels, withRules ? 2 * pixels : pixels, QImage::Format_RGB32);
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
    RuleNotes notes;
    if (withRules)
        notes.add(position.givens.geometry());
    const qreal taken = notes.paint(painter, QRectF(margin, pixels, cells.width(), pixels - margin),
                                    std::max(pixels / 40, 8));
    painter.end();
    return image.copy(0, 0, pixels, pixels + (taken > 0 ? qCeil(taken) + margin : 0));
}

} // namespace nonet

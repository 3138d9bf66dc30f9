#include "paint/ornament_painter.h"

#include "paint/board_outlines.h"

#include <QPainter>

namespace nonet {
namespace {

bool liesOverLines(const Ornament &ornament)
{
    return std::holds_alternative<Outline>(ornament) || std::holds_alternative<Label>(ornament);
}

} // namespace

OrnamentPainter::OrnamentPainter(QPainter &painter, const BoardDrawing &drawing, int size,
                                 OrnamentStyle style)
    : m_painter(painter)
    , m_drawing(drawing)
    , m_size(size)
    , m_style(std::move(style))
{}

void OrnamentPainter::paintShapes() const
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const Ornament &ornament : m_drawing.ornaments) {
        if (!liesOverLines(ornament))
            std::visit([this](const auto &shape) { this->paint(shape); }, ornament);
    }
}

void OrnamentPainter::paintLines() const
{
    m_painter.setRenderHint(QPainter::Antialiasing, m_style.smoothOutlines);
    for (const Ornament &ornament : m_drawing.ornaments) {
        if (liesOverLines(ornament))
            std::visit([this](const auto &line) { this->paint(line); }, ornament);
    }
}

QRectF OrnamentPainter::squareAround(Point centre, double side) const
{
    const qreal length = lengthOf(side);
    return {placeOf(centre) - QPointF(length, length) / 2, QSizeF(length, length)};
}

QColor OrnamentPainter::colourOf(Ink ink) const
{
    switch (ink) {
    case Ink::Guide: return m_style.guide;
    case Ink::Shading: return m_style.shading;
    case Ink::Symbol: return m_style.symbol;
    case Ink::Rim: return m_style.rim;
    }
    return {};
}

void OrnamentPainter::paint(const Square &square) const
{
    if (const QColor colour = colourOf(square.ink); colour.isValid())
        m_painter.fillRect(squareAround(square.centre, square.side), colour);
}

void OrnamentPainter::paint(const Disc &disc) const
{
    if (const QColor colour = colourOf(disc.ink); colour.isValid()) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawEllipse(squareAround(disc.centre, disc.diameter));
    }
}

void OrnamentPainter::paint(const Path &path) const
{
    const QColor colour = colourOf(path.ink);
    if (!colour.isValid())
        return;
    QPolygonF points;
    for (const Point point : path.points)
        points += placeOf(point);
    m_painter.setPen(QPen(colour, std::max(lengthOf(path.width), m_style.thinnest), Qt::SolidLine,
                          Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(points);
}

void OrnamentPainter::paint(const Outline &outline) const
{
    const QSizeF cell = m_style.cell;
    QList<QPolygonF> loops =
        insetOutlines(outline.cells, m_size, {m_style.inset / cell.width(), m_style.inset / cell.height()});
    for (QPolygonF &loop : loops)
        loop = QTransform::fromScale(cell.width(), cell.height()).map(loop);
    if (m_style.captionSize > 0 && !outline.caption.empty()) {
        const QPointF taken = writeCaption(outline);
        loops.first().first().setX(taken.x());
        loops.first().last().setY(taken.y());
    }
    for (const QPolygonF &loop : std::as_const(loops)) {
        if (m_style.stressed >= 0 && outline.cells.contains(m_style.stressed)) {
            m_painter.setPen(
                QPen(m_style.stress, m_style.outlineWidth, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
            m_painter.drawPolyline(loop);
            continue;
        }
        for (qsizetype corner = 1; corner < loop.size(); ++corner)
            drawDashed({loop[corner - 1], loop[corner]});
    }
}

QPointF OrnamentPainter::writeCaption(const Outline &outline) const
{
    constexpr qreal figureHeight = 0.73;
    constexpr qreal clearance = 0.15;
    const QString caption = QString::fromStdString(outline.caption);
    const int row = outline.cells.first() / m_size;
    const int column = outline.cells.first() % m_size;
    const qreal edge = m_style.inset - m_style.outlineWidth;
    const QPointF origin = placeOf({.x = static_cast<double>(column), .y = static_cast<double>(row)})
                           + QPointF(edge, edge + figureHeight * m_style.captionSize);
    QFont font = m_style.font;
    font.setPixelSize(m_style.captionSize);
    m_painter.setFont(font);
    m_painter.setPen(m_style.text);
    m_painter.drawText(origin, caption);
    const qreal gap = clearance * m_style.captionSize;
    return origin + QPointF(QFontMetricsF(font, m_painter.device()).horizontalAdvance(caption) + gap, gap);
}

/// Stretches the pattern a little, so that the line starts and ends with a dash and corners are whole.
void OrnamentPainter::drawDashed(const QLineF &line) const
{
    const qreal gap = 0.75 * m_style.dash;
    const qreal period = m_style.dash + gap;
    const int dashes = std::max(qRound((line.length() + gap) / period), 1);
    const qreal stretch = line.length() / (dashes * period - gap) / m_style.outlineWidth;
    QPen pen(m_style.outline, m_style.outlineWidth, Qt::CustomDashLine, Qt::FlatCap);
    pen.setDashPattern({m_style.dash * stretch, gap * stretch});
    m_painter.setPen(pen);
    m_painter.drawLine(line);
}

void OrnamentPainter::paint(const Label &label) const
{
    QFont font = m_style.font;
    font.setPixelSize(std::max(1, qRound(lengthOf(label.height))));
    m_painter.setFont(font);
    m_painter.setPen(m_style.text);
    m_painter.drawText(squareAround(label.centre, 1), Qt::AlignCenter | Qt::TextDontClip,
                       QString::fromStdString(label.text));
}

} // namespace nonet

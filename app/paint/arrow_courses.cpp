#include "paint/arrow_courses.h"

#include <QLineF>

namespace nonet {
namespace {

qreal distanceBetween(QPointF a, QPointF b)
{
    return QLineF(a, b).length();
}

QPointF movedTowards(QPointF from, QPointF to, qreal distance)
{
    return from + (to - from) * (distance / std::max(distanceBetween(from, to), 1e-6));
}

QPointF quarterTurn(QPointF vector)
{
    return {-vector.y(), vector.x()};
}

} // namespace

ArrowCourses::ArrowCourses(QSizeF boardSize, int size, NotePoint notePoint, qreal noteRadius)
    : m_board({}, boardSize)
    , m_size(size)
    , m_notePoint(std::move(notePoint))
    , m_noteRadius(noteRadius)
{}

void ArrowCourses::avoidDigit(Cell cell)
{
    const int row = cell / m_size;
    const QPointF centre((cell % m_size + 0.5) * m_board.width() / m_size,
                         (row + 0.5) * m_board.height() / m_size);
    m_obstacles.push_back({centre, 1.7 * m_noteRadius, 1.5});
}

void ArrowCourses::avoidNotes(Cell cell, DigitSet notes, DigitSet marked, DigitSet dimmed)
{
    for (const Digit digit : marked)
        m_obstacles.push_back({m_notePoint(cell, digit), m_noteRadius, 10});
    for (const Digit digit : notes - marked)
        m_obstacles.push_back(
            {m_notePoint(cell, digit), 0.7 * m_noteRadius, dimmed.contains(digit) ? 0.5 : 2});
}

ChainArrow ArrowCourses::route(const Link &link) const
{
    QLineF line;
    for (const Cell from : link.from.cells) {
        for (const Cell to : link.to.cells) {
            const QLineF other(m_notePoint(from, link.from.digit), m_notePoint(to, link.to.digit));
            if (line.isNull() || other.length() < line.length())
                line = other;
        }
    }
    // Neighbouring notes touch, so an arrow between them has to loop out.
    const bool cramped = line.length() < 4 * m_noteRadius;
    ChainArrow best;
    qreal lowestCost = std::numeric_limits<qreal>::max();
    for (const qreal bow : {0.0, 1.5, -1.5, 2.5, -2.5, 4.0, -4.0, 6.0, -6.0}) {
        if (cramped && std::abs(bow) != 4.0)
            continue;
        const ChainArrow arrow = bent(line.p1(), line.p2(), bow * m_noteRadius);
        if (const qreal total = cost(arrow) + std::abs(bow) / 2; total < lowestCost) {
            best = arrow;
            lowestCost = total;
        }
    }
    return best;
}

ChainArrow ArrowCourses::bent(QPointF from, QPointF to, qreal bow) const
{
    const QPointF control = (from + to) / 2 + quarterTurn(movedTowards({}, to - from, bow));
    return {movedTowards(from, control, m_noteRadius), control, movedTowards(to, control, m_noteRadius)};
}

/// Roughly the length that lies over something, weighted by how much that matters.
qreal ArrowCourses::cost(const ChainArrow &arrow) const
{
    constexpr qreal offTheBoard = 20;
    const int samples = 3 + static_cast<int>(distanceBetween(arrow.start, arrow.tip) / m_noteRadius);
    qreal total = 0;
    for (int sample = 1; sample < samples; ++sample) {
        const qreal t = static_cast<qreal>(sample) / samples;
        const QPointF point =
            (1 - t) * (1 - t) * arrow.start + 2 * t * (1 - t) * arrow.control + t * t * arrow.tip;
        total += m_board.contains(point) ? 0 : offTheBoard;
        for (const Obstacle &obstacle : m_obstacles) {
            const QPointF gap = point - obstacle.centre;
            total += QPointF::dotProduct(gap, gap) < obstacle.radius * obstacle.radius ? obstacle.weight : 0;
        }
    }
    return total;
}

QPointF ArrowCourses::headBase(const ChainArrow &arrow) const
{
    return movedTowards(arrow.tip, arrow.control, std::max(0.8 * m_noteRadius, 5.0));
}

std::array<QPointF, 3> ArrowCourses::headCorners(const ChainArrow &arrow) const
{
    const QPointF base = headBase(arrow);
    const QPointF wing = quarterTurn(arrow.tip - base) / 2;
    return {arrow.tip, base + wing, base - wing};
}

} // namespace nonet

#include "paint/step_painter.h"

#include "paint/arrow_courses.h"
#include "paint/board_outlines.h"
#include "paint/board_painter.h"
#include "paint/digit_writer.h"
#include "paint/hint_pictures.h"
#include "paint/print_style.h"

#include <QPainterPath>

#include <algorithm>
#include <map>

namespace nonet {
namespace {

constexpr QColor signInk(0, 0, 0);
constexpr QColor patternShade(0xE2, 0xE2, 0xE2);
constexpr QColor houseOutline(0x8C, 0x8C, 0x8C);
/// Of a forcing chain. More would hide the candidates, and the sentences name every link anyway.
constexpr int mostArrowsOnPaper = 30;

void paintSign(QPainter &painter, StepSign sign, QPointF centre, qreal radius, Digit digit)
{
    const QPointF across(radius, 0);
    const QPointF down(0, radius);
    painter.setPen(sign == StepSign::Struck ? QPen(Qt::NoPen) : QPen(signInk, radius / 7));
    painter.setBrush(sign == StepSign::Disc ? signInk : QColor(Qt::white));
    if (sign == StepSign::Square)
        painter.drawRect(QRectF(centre - 0.88 * (across + down), centre + 0.88 * (across + down)));
    else if (sign == StepSign::Diamond)
        painter.drawPolygon(QPolygonF(
            {centre - 1.25 * across, centre - 1.25 * down, centre + 1.25 * across, centre + 1.25 * down}));
    else
        painter.drawEllipse(centre, radius, radius);
    const qreal height = sign == StepSign::Struck ? 2.2 : sign == StepSign::Diamond ? 1.45 : 1.65;
    DigitWriter(painter, PrintStyle::font(qRound(height * radius), QFont::Bold),
                sign == StepSign::Disc ? QColor(Qt::white) : signInk)
        .write(centre, digit);
    if (sign == StepSign::Struck) {
        painter.setPen(QPen(signInk, radius / 7, Qt::SolidLine, Qt::RoundCap));
        // Leaning back, since the other way it would merge with a 2, a 4 or a 7.
        painter.drawLine(centre - down - across, centre + down + across);
    }
}

void paintArrow(QPainter &painter, const ArrowCourses &courses, const ChainArrow &arrow, qreal width,
                bool strong, bool headed = true)
{
    QPainterPath shaft(arrow.start);
    shaft.quadTo(arrow.control, headed ? courses.headBase(arrow) : arrow.tip);
    QPen pen(signInk, width, Qt::SolidLine, Qt::FlatCap);
    if (!strong)
        pen.setDashPattern({2.5, 2});
    painter.strokePath(shaft, pen);
    if (!headed)
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(signInk);
    painter.drawPolygon(courses.headCorners(arrow).data(), 3);
}

std::map<Candidate, StepSign> signsOf(const Step &step)
{
    std::map<Candidate, StepSign> signs;
    for (const Mark &mark : step.marks) {
        // In sets of cells, only the digits that they share need to stand out.
        if (mark.role == Role::Pattern && (linksTwoSets(step.technique) || !step.sets.empty()))
            continue;
        const auto denies = [&mark](const Link &link) {
            return link.to == Node{{mark.candidate.cell}, mark.candidate.digit, false};
        };
        const bool isOff = mark.role == Role::Off
                           || (step.technique == Technique::WWing && std::ranges::any_of(step.links, denies));
        signs[mark.candidate] = isOff                      ? StepSign::Square
                                : mark.role == Role::Extra ? StepSign::Diamond
                                                           : StepSign::Ring;
    }
    for (const Candidate victim : step.eliminations)
        signs[victim] = StepSign::Struck;
    for (const Candidate placement : step.placements)
        signs[placement] = StepSign::Disc;
    return signs;
}

class StepPainter
{
public:
    StepPainter(QPainter &painter, const BoardLayout &layout, const Position &position, const Hint &hint)
        : m_painter(painter)
        , m_layout(layout)
        , m_position(position)
        , m_hint(hint)
        , m_picture(pictureOfReason(hint))
        , m_signs(signsOf(hint.step))
        , m_radius(0.53 * layout.notePitch.height())
    {}

    /// Without the notes that a sign takes the place of.
    Position plainPart() const
    {
        Position plain = m_position;
        for (const auto &[candidate, sign] : m_signs)
            plain.notes[candidate.cell].erase(candidate.digit);
        return plain;
    }

    void paintUnder() const
    {
        CellSet shaded = m_picture.blue | m_picture.green;
        if (shaded.empty())
            shaded = m_picture.shadedCells - m_picture.yellow;
        for (const Cell cell : shaded)
            m_painter.fillRect(m_layout.cellSquare(cell), patternShade);
        CellSet together = m_picture.outlinedCage;
        for (const int house : m_picture.outlinedHouses) {
            const CellSet &cells = geometry().houses()[house].cellSet;
            if (m_picture.housesAddUp)
                together |= cells;
            else
                outline(cells, 0.035, QPen(houseOutline, 7));
        }
        outline(together, 0.035, QPen(houseOutline, 7));
    }

    void paintOver() const
    {
        for (const CellSet &group : m_picture.groups)
            outline(group, 0.045, QPen(signInk, 2.5, Qt::DotLine, Qt::RoundCap));
        m_painter.setPen(QPen(signInk, 2.5));
        m_painter.setBrush(Qt::NoBrush);
        for (const HintPicture::Blocker &blocker : m_picture.blockers)
            m_painter.drawEllipse(m_layout.digitPoint(blocker.cell), 37, 37);
        paintArrows();
        for (const auto &[candidate, sign] : m_signs) {
            const auto [cell, digit] = candidate;
            if (sign == StepSign::Disc && (m_position.notes[cell] - DigitSet::of(digit)).empty())
                paintSign(m_painter, sign, m_layout.digitPoint(cell), 33, digit);
            else
                paintSign(m_painter, sign, m_layout.notePoint(cell, digit), m_radius, digit);
        }
    }

private:
    const Geometry &geometry() const { return m_hint.candidates.geometry(); }

    void outline(const CellSet &cells, qreal inset, const QPen &pen) const
    {
        if (cells.empty())
            return;
        m_painter.setPen(pen);
        m_painter.setBrush(Qt::NoBrush);
        const QTransform toUnits = QTransform::fromScale(BoardLayout::cellUnits, BoardLayout::cellUnits);
        for (const QPolygonF &loop : insetOutlines(cells, geometry().size(), {inset, inset}))
            m_painter.drawPolygon(toUnits.map(loop));
    }

    void paintArrows() const
    {
        const qreal side = geometry().size() * BoardLayout::cellUnits;
        ArrowCourses courses(
            {side, side}, geometry().size(),
            [this](Cell cell, Digit digit) { return m_layout.notePoint(cell, digit); }, m_radius);
        const Position plain = plainPart();
        for (const Cell cell : geometry().cells()) {
            if (m_hint.candidates.digits()[cell] != 0)
                courses.avoidDigit(cell);
            courses.avoidNotes(cell, plain.notes[cell], m_position.notes[cell] - plain.notes[cell]);
        }
        // Colouring's links are all strong, and hold both ways.
        const bool colours = isColouring(m_hint.step.technique);
        for (const Link &link : m_hint.step.links)
            paintArrow(m_painter, courses, courses.route(link), m_radius / 6, colours || link.isStrong(),
                       !colours);
    }

    QPainter &m_painter;
    const BoardLayout &m_layout;
    const Position &m_position;
    const Hint &m_hint;
    HintPicture m_picture;
    std::map<Candidate, StepSign> m_signs;
    qreal m_radius;
};

/// Beyond any clues round the board.
void paintCoordinates(QPainter &painter, const BoardLayout &layout, const QRectF &square, qreal room)
{
    const PrintStyle::Type type{qRound(0.5 * room), QFont::Medium, PrintStyle::muted};
    painter.setFont(PrintStyle::font(type.size, type.weight));
    painter.setPen(type.colour);
    for (int line = 0; line < layout.size; ++line) {
        const QPointF centre = layout.toPainter.map(layout.cellSquare(line * (layout.size + 1)).center());
        const QString number = QString::number(line + 1);
        painter.drawText(QRectF(centre.x() - room, square.top(), 2 * room, room), Qt::AlignCenter,
                         QCoreApplication::translate("StepPainter", "c%1", "as in r3c5").arg(number));
        painter.drawText(QRectF(square.left(), centre.y() - room, room, 2 * room),
                         Qt::AlignVCenter | Qt::TextDontClip,
                         QCoreApplication::translate("StepPainter", "r%1", "as in r3c5").arg(number));
    }
}

} // namespace

void paintStep(QPainter &painter, const QRectF &square, const Position &position, const Hint &hint)
{
    const Geometry &geometry = position.givens.geometry();
    const qreal room = square.width() / std::max(2.5 * geometry.size(), 22.0);
    const QRectF board = square.adjusted(room, room, 0, 0);
    const BoardLayout layout(board, geometry.size(), drawingOf(geometry.shape()));
    Hint drawn = hint;
    if (std::ssize(hint.step.links) > mostArrowsOnPaper
        && family(hint.step.technique) == Family::ForcingChains)
        drawn.step = frameOf(hint.step);
    const StepPainter step(painter, layout, position, drawn);
    const auto onBoard = [&](void (StepPainter::*paint)() const) {
        painter.save();
        painter.setTransform(layout.toPainter, true);
        (step.*paint)();
        painter.restore();
    };
    paintCoordinates(painter, layout, square, room);
    onBoard(&StepPainter::paintUnder);
    paintBoard(painter, board, step.plainPart());
    onBoard(&StepPainter::paintOver);
}

void paintStepSign(QPainter &painter, StepSign sign, QPointF centre, qreal radius)
{
    if (sign != StepSign::StrongArrow && sign != StepSign::WeakArrow) {
        paintSign(painter, sign, centre, radius, 5);
        return;
    }
    const QPointF reach(1.6 * radius, 0);
    paintArrow(painter, ArrowCourses({}, 1, {}, radius), {centre - reach, centre, centre + reach}, radius / 6,
               sign == StepSign::StrongArrow);
}

} // namespace nonet

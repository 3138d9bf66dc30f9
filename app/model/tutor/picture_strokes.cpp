#include "model/tutor/picture_strokes.h"

#include "paint/board_outlines.h"
#include "paint/hint_pictures.h"

#include <QLineF>

using namespace Qt::StringLiterals;

namespace nonet {
namespace {

QString command(char letter, QPointF point)
{
    return QLatin1Char(letter) + u"%1 %2"_s.arg(point.x(), 0, 'f', 3).arg(point.y(), 0, 'f', 3);
}

QPointF pointAlong(const QLineF &line, qreal distance)
{
    return line.pointAt(distance / line.length());
}

QString roundedOutline(const CellSet &cells, int size, qreal inset, qreal radius)
{
    QString path;
    for (const QPolygonF &loop : insetOutlines(cells, size, {inset, inset})) {
        const qsizetype corners = loop.size() - 1;
        for (qsizetype i = 0; i < corners; ++i) {
            const QPointF corner = loop[i + 1];
            path += command(i == 0 ? 'M' : 'L', pointAlong({corner, loop[i]}, radius)) + command('Q', corner)
                    + command(' ', pointAlong({corner, loop[(i + 2) % corners]}, radius));
        }
        path += 'Z';
    }
    return path;
}

/// From the ring round `from` to a little past the middle of `to`, with a gap for each cell of `skipped`.
QString castLine(Cell from, Cell to, const CellSet &skipped, int size)
{
    constexpr qreal ring = 0.42;
    constexpr qreal gap = 0.33;
    constexpr qreal overshoot = 0.25;
    const auto centre = [size](Cell cell) {
        const int row = cell / size;
        return QPointF(cell % size + 0.5, row + 0.5);
    };
    const QLineF line(centre(from), centre(to));
    const QPointF heading = (line.p2() - line.p1()) / line.length();
    std::vector<qreal> stops;
    for (const Cell cell : skipped) {
        const qreal distance = QPointF::dotProduct(centre(cell) - line.p1(), heading);
        if (distance > ring && distance < line.length() + gap
            && QLineF(centre(cell), pointAlong(line, distance)).length() < gap)
            stops.push_back(distance);
    }
    stops.push_back(line.length() + overshoot + gap);
    std::ranges::sort(stops);

    QString path;
    qreal start = ring;
    for (const qreal stop : stops) {
        if (stop - gap > start)
            path += command('M', pointAlong(line, start)) + command('L', pointAlong(line, stop - gap));
        start = stop + gap;
    }
    return path;
}

} // namespace

QVariantMap strokesOf(const HintPicture &picture, const Hint &hint)
{
    const Grid &grid = hint.candidates.digits();
    const int size = grid.geometry().size();
    std::vector<CellSet> areas{picture.outlinedCage};
    for (const int house : picture.outlinedHouses) {
        if (!picture.housesAddUp)
            areas.emplace_back();
        areas.back() |= grid.geometry().houses()[house].cellSet;
    }
    QString outlines;
    for (const CellSet &area : areas)
        outlines += roundedOutline(area, size, 0.02, 0.14);

    QString groups;
    QVariantList petals;
    for (const CellSet &group : picture.groups) {
        // One frame spans the cells between, unless the hint is about them too.
        const CellSet run = straightRun(group, size);
        const bool spans = !picture.groupsAreSets
                           && !(run - group).intersects(picture.blue | picture.green | picture.yellow);
        const QString frame = roundedOutline(spans ? run : group, size, 0.065, 0.16);
        // A blossom lists its sets in the order of its cases.
        const auto set = std::ranges::find(hint.step.sets, group);
        if (hint.step.technique == Technique::DeathBlossom && set != hint.step.sets.end())
            petals +=
                QVariantMap{{"path", frame}, {"branch", static_cast<int>(set - hint.step.sets.begin())}};
        else
            groups += frame;
    }

    QString lines;
    QVariantList rings;
    for (const HintPicture::Blocker &blocker : picture.blockers) {
        rings += blocker.cell;
        for (const Cell end : lineEnds(blocker, size))
            lines += castLine(blocker.cell, end, grid.filledCells() | picture.yellow, size);
    }
    return {
        {"outlines", outlines}, {"groups", groups}, {"petals", petals}, {"lines", lines}, {"rings", rings}};
}

} // namespace nonet

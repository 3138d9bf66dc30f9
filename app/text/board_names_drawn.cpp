// The names that point at a hint's drawing. Each is empty where the drawing does not set just that apart.

#include "text/board_names.h"

#include <algorithm>

namespace nonet {

QString BoardNames::drawnCells(const CellSet &cells, Join join) const
{
    const int count = cells.count();
    const bool anyOne = join == Join::Or && count > 1;
    const bool group = count > 1 && std::ranges::count(m_picture->groups, cells) > 0;
    if (cells == m_picture->blue) {
        return group    ? tr("the blue group")
               : anyOne ? tr("one of the blue cells")
                        : tr("the blue cell(s)", nullptr, count);
    }
    if (cells == m_picture->green) {
        return group    ? tr("the green group")
               : anyOne ? tr("one of the green cells")
                        : tr("the green cell(s)", nullptr, count);
    }
    if (cells == m_picture->yellow)
        return tr("the yellow cell(s)", nullptr, count);
    if (cells == m_picture->red)
        return tr("the red cell(s)", nullptr, count);
    if (anyOne && cells == (m_picture->green | m_picture->yellow))
        return tr("a green or yellow cell");
    if (cells == (m_picture->blue | m_picture->yellow))
        return anyOne ? tr("a blue or yellow cell") : tr("the blue and yellow cells");
    if (!anyOne && cells == (m_picture->green | m_picture->yellow))
        return tr("the green and yellow cells");
    return cells == (m_picture->blue | m_picture->green) ? tr("the blue and green cells") : QString();
}

QString BoardNames::drawnHouses(const std::vector<int> &indices) const
{
    const auto allAmong = [&](const std::vector<int> &drawn) {
        return std::ranges::all_of(indices, [&](int index) { return std::ranges::count(drawn, index) > 0; });
    };
    const bool outlined = allAmong(m_picture->outlinedHouses);
    if (!outlined && !allAmong(m_picture->shadedHouses))
        return {};
    QStringList items;
    const auto kindOfHouse = [&](int index) {
        const HouseKind kind = m_geometry.houses()[index].kind;
        return kind == HouseKind::Box && !m_geometry.hasBoxes() ? HouseKind::Row : kind;
    };
    using enum HouseKind;
    for (const HouseKind kind : {Row, Column, Box, Diagonal, Extra, Position}) {
        const auto count = std::ranges::count(indices, kind, kindOfHouse);
        if (count > 0)
            items << drawnKind(kind, outlined, static_cast<int>(count));
    }
    return list(items, Join::And);
}

QString BoardNames::drawnKind(HouseKind kind, bool outlined, int count) const
{
    const QString shadedRegions = count > 1 ? tr("the shaded regions") : tr("the shaded region");
    switch (kind) {
    case HouseKind::Row:
        return outlined ? tr("the outlined row(s)", nullptr, count) : tr("the shaded row(s)", nullptr, count);
    case HouseKind::Column:
        return outlined ? tr("the outlined column(s)", nullptr, count)
                        : tr("the shaded column(s)", nullptr, count);
    case HouseKind::Box:
        if (m_geometry.boxWidth() == 0)
            return outlined ? tr("the outlined region(s)", nullptr, count) : shadedRegions;
        return outlined    ? tr("the outlined box(es)", nullptr, count)
               : count > 1 ? tr("the shaded boxes")
                           : tr("the shaded box");
    case HouseKind::Diagonal:
        return outlined    ? tr("the outlined diagonal(s)", nullptr, count)
               : count > 1 ? tr("the shaded diagonals")
                           : tr("the shaded diagonal");
    case HouseKind::Extra: return outlined ? tr("the outlined region(s)", nullptr, count) : shadedRegions;
    case HouseKind::Position: return outlined ? tr("the outlined position") : tr("the shaded position");
    }
    return {};
}

QString BoardNames::drawnCage(const CellSet &cells) const
{
    if (cells == m_picture->outlinedCage)
        return tr("the outlined cage");
    return cells.intersects(m_picture->green) ? tr("the green cage") : QString();
}

} // namespace nonet

#include "exchange/json_grid.h"

#include <nonet/board/shape.h>

#include <cmath>

namespace nonet {
namespace {

/// The cells of a list as a table, `width` to a line; nothing if more than a few values can be no cells.
std::optional<std::string> jsonTable(const QJsonArray &cells, qsizetype width, int side, int &slipsLeft)
{
    std::string text;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        const QJsonValue cell = cells[i];
        const QString symbol = cell.isDouble() ? QString::number(cell.toDouble()) : cell.toString().trimmed();
        const bool fits = symbol.size() <= 2 && symbol.toInt() <= std::max(side, 9);
        if (cell.isArray() || cell.isObject() || cell.isBool() || (!fits && --slipsLeft < 0))
            return std::nullopt;
        text += (symbol.isEmpty() ? "."
                 : fits           ? symbol.toStdString()
                                  : "#?")
                + ((i + 1) % width == 0 ? '\n' : ',');
    }
    return text;
}

} // namespace

std::optional<std::string> jsonGrid(const QJsonArray &list)
{
    constexpr int largestSide = 25;
    const qsizetype count = list.size();
    int slipsLeft = 2;
    if (!list.at(0).isArray()) {
        const int side = static_cast<int>(std::lround(std::sqrt(count)));
        const bool square = side * side == count && side >= Shape::smallestSize && side <= largestSide;
        return square || side == 9 ? jsonTable(list, square ? side : count, side, slipsLeft) : std::nullopt;
    }
    std::string text;
    for (const auto &each : list) {
        const QJsonArray row = each.toArray();
        const bool fits =
            count >= Shape::smallestSize && count <= largestSide && std::abs(row.size() - count) <= 1;
        const auto line =
            fits ? jsonTable(row, row.size(), static_cast<int>(count), slipsLeft) : std::nullopt;
        if (!line)
            return std::nullopt;
        text += *line;
    }
    return text;
}

bool isGridShaped(const QJsonArray &list)
{
    const auto isRow = [&list](const QJsonValue &item) { return item.toArray().size() == list.size(); };
    const QJsonValue first = list.at(0);
    return (list.size() == 81 && !first.isBool())
           || (list.size() >= 6 && isRow(first) && isRow(list.last()) && !first[0].isBool());
}

} // namespace nonet

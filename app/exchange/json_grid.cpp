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

/// Rows of small numbers as one word with a letter for each, which may turn out to be a map of cages.
std::optional<std::string> jsonMap(const QJsonArray &rows)
{
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnopqrstuvwyz";
    std::string word;
    for (const auto &row : rows) {
        for (const auto &cell : row.toArray()) {
            if (cell.toInt(-1) < 0)
                return std::nullopt;
            word += letters[cell.toInt() % letters.size()];
        }
    }
    return word;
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
        // Five grids are read together, since they may be a Samurai.
        if (const auto grid =
                count == 5 && row.size() == 9 && row[0].isArray() ? jsonGrid(row) : std::nullopt) {
            text += *grid + '\n';
            continue;
        }
        const bool fits =
            count >= Shape::smallestSize && count <= largestSide && std::abs(row.size() - count) <= 1;
        const auto line =
            fits ? jsonTable(row, row.size(), static_cast<int>(count), slipsLeft) : std::nullopt;
        if (!line)
            return fits ? jsonMap(list) : std::nullopt;
        text += *line;
    }
    return text;
}

} // namespace nonet

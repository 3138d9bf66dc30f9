// Digits rise along a thermometer, from the bulb in its first cell.

#include "board/constraint_kind.h"

#include <algorithm>
#include <cstdlib>

namespace nonet::detail {
namespace {

bool isSoundThermometer(const Constraint &thermometer, int size)
{
    const auto areApart = [size](Cell one, Cell next) {
        return std::abs(one / size - next / size) > 1 || std::abs(one % size - next % size) > 1;
    };
    const std::vector<Cell> &cells = thermometer.cells;
    return thermometer.values.empty() && cells.size() >= 2 && std::ssize(cells) <= size
           && std::ranges::adjacent_find(cells, areApart) == cells.end();
}

/// Neighbours alone would do, but then help could not tell that 5, a gap and 6 is wrong.
void lowerThermometer(const Constraint &thermometer, RuleBuilder &rules)
{
    const std::vector<Cell> &cells = thermometer.cells;
    const int length = static_cast<int>(cells.size());
    for (int place = 0; place < length; ++place) {
        rules.allow(cells[place],
                    [&](Digit digit) { return digit > place && rules.size() - digit >= length - 1 - place; });
        for (int later = place + 1; later < length; ++later)
            rules.pair(cells[place], cells[later],
                       [&](Digit low, Digit high) { return high - low >= later - place; });
    }
}

void drawThermometer(const Constraint &thermometer, int size, BoardDrawing &drawing)
{
    Path stem{.width = 0.3};
    for (const Cell cell : thermometer.cells)
        stem.points.push_back(centreOf(cell, size));
    drawing.ornaments.emplace_back(Disc{stem.points.front(), 0.86});
    drawing.ornaments.emplace_back(std::move(stem));
}

} // namespace

extern const ConstraintKind thermometerKind{
    .key = "thermometer",
    .isOrdered = true,
    .check = [](std::span<const Constraint> all,
                int size) { return firstUnsound(all, size, isSoundThermometer); },
    .lower = lowerThermometer,
    .draw = drawThermometer,
    .countDown = [](Constraint &thermometer, int) { std::ranges::reverse(thermometer.cells); }};

} // namespace nonet::detail

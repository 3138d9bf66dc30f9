#pragma once

#include "board/constraint_kind.h"

#include <cstdlib>

/// What several kinds of constraint have in common.
namespace nonet::detail {

/// Calls `visit(one, other)` once for every two cells of the board that are `down` rows and `across` columns
/// apart.
template<typename Visit>
void forEachApart(int down, int across, int size, const Visit &visit)
{
    for (Cell cell = 0; cell < (size - down) * size; ++cell) {
        if (const int column = cell % size + across; column >= 0 && column < size)
            visit(cell, cell + down * size + across);
    }
}

/// One cell, and no value.
inline bool isPlainMark(const Constraint &mark, int /*size*/)
{
    return mark.cells.size() == 1 && mark.values.empty();
}

/// Two cells or more, and no value. A setter's line may leap over cells.
inline bool isPlainLine(const Constraint &line, int /*size*/)
{
    return line.cells.size() >= 2 && line.values.empty();
}

inline bool hasValueIn(const Constraint &constraint, int lowest, int highest)
{
    return constraint.values.size() == 1 && constraint.values[0] >= lowest && constraint.values[0] <= highest;
}

/// Pairs the cells of a line that are at most `farthest` steps apart, by `fit(steps, earlier, later)`.
inline void pairAlong(std::span<const Cell> cells, int farthest, RuleBuilder &rules,
                      const std::function<bool(int, Digit, Digit)> &fit)
{
    for (int place = 0; place < std::ssize(cells); ++place) {
        for (int steps = 1; steps <= farthest && place + steps < std::ssize(cells); ++steps)
            rules.pair(cells[place], cells[place + steps],
                       [&](Digit one, Digit other) { return fit(steps, one, other); });
    }
}

} // namespace nonet::detail

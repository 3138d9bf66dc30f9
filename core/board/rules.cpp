#include "board/rules.h"

#include "board/combinations.h"
#include "board/constraint_kind.h"

#include <nonet/board/grid.h>

namespace nonet::detail {
namespace {

/// A digit that the sum holds already is left out, since it would be a repeat.
DigitSet unfitForSum(const Grid &grid, Cell cell, const Cage &sum)
{
    DigitSet written;
    for (const Cell other : sum.cells - CellSet{cell})
        written.insert(grid[other]);
    int rest = sum.sum;
    for (const Digit digit : written)
        rest -= digit;
    const DigitSet unused = grid.geometry().digits() - written;
    DigitSet unfit = unused;
    anyCombination(sum.cells.count() - written.count(), rest, unused, [&](DigitSet combination) {
        unfit -= combination;
        return unfit.empty();
    });
    return unfit;
}

} // namespace

Rules::Rules(int size, std::span<const Constraint> constraints)
    : m_byCell(size * size)
{
    for (int index = 0; const Constraint &constraint : constraints) {
        RuleBuilder builder(*this, size, index++);
        kindWithKey(constraint.kind)->lower(constraint, builder);
    }
}

DigitSet Rules::unfit(const Grid &grid, Cell cell, int constraint) const
{
    const auto counts = [constraint](int owner) {
        return constraint == anyConstraint || owner == constraint;
    };
    const DigitSet all = grid.geometry().digits();
    DigitSet digits;
    for (const int sum : sumsOf(cell)) {
        if (counts(constraintOfSum(sum)))
            digits |= unfitForSum(grid, cell, m_sums[sum]);
    }
    for (const Allowed &limit : allowed(cell)) {
        if (counts(limit.constraint))
            digits |= all - limit.digits;
    }
    for (const Pair &pair : pairsOf(cell)) {
        if (grid[pair.other] == 0 || !counts(pair.constraint))
            continue;
        for (const Digit digit : all) {
            if (!pair.partners[digit - 1].contains(grid[pair.other]))
                digits.insert(digit);
        }
    }
    return digits;
}

CellSet Rules::breaches(const Grid &grid) const
{
    CellSet wrong;
    if (areOnlyHouses())
        return wrong;
    for (const Cell cell : grid.filledCells()) {
        if (unfit(grid, cell).contains(grid[cell]))
            wrong.insert(cell);
    }
    return wrong;
}

void RuleBuilder::house(HouseKind kind, int number, std::vector<Cell> cells)
{
    m_rules.m_houses.push_back({.kind = kind, .number = number, .cells = std::move(cells)});
}

void RuleBuilder::sum(const CellSet &cells, int total)
{
    for (const Cell cell : cells) {
        m_rules.m_byCell[cell].sums.push_back(static_cast<int>(m_rules.m_sums.size()));
        m_rules.m_byCell[cell].mates |= cells - CellSet{cell};
    }
    m_rules.m_sums.push_back({cells, total});
    m_rules.m_constraintOfSum.push_back(m_constraint);
}

void RuleBuilder::allow(Cell cell, const std::function<bool(Digit)> &fits)
{
    DigitSet digits;
    for (Digit digit = 1; digit <= m_size; ++digit) {
        if (fits(digit))
            digits.insert(digit);
    }
    m_rules.m_byCell[cell].allowed.push_back({digits, m_constraint});
    m_rules.m_limited.insert(cell);
}

void RuleBuilder::pair(Cell first, Cell second, const std::function<bool(Digit, Digit)> &fit)
{
    Pair forwards{second, m_constraint};
    Pair backwards{first, m_constraint};
    for (Digit one = 1; one <= m_size; ++one) {
        for (Digit other = 1; other <= m_size; ++other) {
            if (fit(one, other)) {
                forwards.partners[one - 1].insert(other);
                backwards.partners[other - 1].insert(one);
            }
        }
    }
    m_rules.m_byCell[first].pairs.push_back(forwards);
    m_rules.m_byCell[second].pairs.push_back(backwards);
    m_rules.m_limited |= {first, second};
}

} // namespace nonet::detail

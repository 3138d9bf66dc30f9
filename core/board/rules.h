#pragma once

#include <nonet/board/geometry.h>

namespace nonet {
class Grid;
}

/// Every constraint is lowered into a few primitives: houses, sums, allowed digits and pairs. The solver, the
/// tutor, help, shuffling and dealing see only these. Each remembers its constraint, by its index in
/// Geometry::constraints(), so that a hint or a warning can name it.
namespace nonet::detail {

struct Allowed {
    DigitSet digits;
    int constraint;
};

/// A rule between a cell and one other.
struct Pair {
    Cell other;
    int constraint;
    /// By the cell's digit, less one: what the other may then hold.
    std::array<DigitSet, maxSize> partners{};

    DigitSet partnersOf(DigitSet digits) const
    {
        DigitSet possible;
        for (const Digit digit : digits)
            possible |= partners[digit - 1];
        return possible;
    }
};

/// Which changes turn any solution of a board into another.
struct Invariance {
    bool digitsSwap; ///< Relabelling the digits.
    bool linesMove;  ///< Permuting rows within bands, and so on, where there are boxes.
};

/// The rules of a board besides its rows, columns and boxes.
class Rules
{
public:
    Rules(int size, std::span<const Constraint> constraints);

    /// Geometry gives them their places among its own.
    std::span<const House> houses() const { return m_houses; }

    /// Groups of different digits with a known total.
    std::span<const Cage> sums() const { return m_sums; }
    /// Indices of sums().
    std::span<const int> sumsOf(Cell cell) const { return m_byCell[cell].sums; }
    int constraintOfSum(int sum) const { return m_constraintOfSum[sum]; }

    std::span<const Allowed> allowed(Cell cell) const { return m_byCell[cell].allowed; }
    std::span<const Pair> pairsOf(Cell cell) const { return m_byCell[cell].pairs; }
    /// The cells that have allowed digits or pairs.
    const CellSet &limitedCells() const { return m_limited; }
    /// The other cells of a cell's sums, which cannot repeat its digit.
    const CellSet &matesOf(Cell cell) const { return m_byCell[cell].mates; }

    bool areOnlyHouses() const { return m_sums.empty() && m_limited.empty(); }
    Invariance invariance() const { return {areOnlyHouses(), areOnlyHouses() && m_houses.empty()}; }

    /// The digits that the rules on `cell` forbid there, beside those that `grid` has in other cells, apart
    /// from repeats. With a `constraint`, only its rules count.
    DigitSet unfit(const Grid &grid, Cell cell, int constraint = anyConstraint) const;
    /// The filled cells whose digits are unfit.
    CellSet breaches(const Grid &grid) const;

    /// Calls `visit(other, digits, constraint)` for what `digit` in `cell` rules out elsewhere, apart from
    /// repeats in its houses. These are the weak links that constraints give to chains.
    template<typename Visit>
    void forEachExcluded(Cell cell, Digit digit, const Visit &visit) const
    {
        for (const int sum : sumsOf(cell)) {
            for (const Cell mate : m_sums[sum].cells - CellSet{cell})
                visit(mate, DigitSet::of(digit), constraintOfSum(sum));
        }
        for (const Pair &pair : pairsOf(cell))
            visit(pair.other, DigitSet::upTo(maxSize) - pair.partners[digit - 1], pair.constraint);
    }

private:
    friend class RuleBuilder;
    static constexpr int anyConstraint = -1;

    struct CellRules {
        std::vector<int> sums;
        std::vector<Allowed> allowed;
        std::vector<Pair> pairs;
        CellSet mates;
    };

    std::vector<House> m_houses;
    std::vector<Cage> m_sums;
    std::vector<int> m_constraintOfSum;
    std::vector<CellRules> m_byCell;
    CellSet m_limited;
};

/// What a constraint states its rules with.
class RuleBuilder
{
public:
    RuleBuilder(Rules &rules, int size, int constraint)
        : m_rules(rules)
        , m_size(size)
        , m_constraint(constraint)
    {}

    int size() const { return m_size; }

    /// The cells hold every digit once.
    void house(HouseKind kind, int number, std::vector<Cell> cells);
    /// The cells hold different digits that add up to `total`.
    void sum(const CellSet &cells, int total);
    /// The cell holds a digit for which `fits(digit)` is true.
    void allow(Cell cell, const std::function<bool(Digit)> &fits);
    /// The two cells hold digits for which `fit(first, second)` is true.
    void pair(Cell first, Cell second, const std::function<bool(Digit, Digit)> &fit);

private:
    Rules &m_rules;
    int m_size;
    int m_constraint;
};

} // namespace nonet::detail

#pragma once

#include <nonet/board/grid.h>

#include <compare>

namespace nonet {

/// A digit in a cell.
struct Candidate {
    Cell cell = 0;
    Digit digit = 0;

    auto operator<=>(const Candidate &) const = default;
};

/// A grid, and the digits that each of its empty cells may still take.
class Candidates
{
public:
    Candidates()
        : Candidates(Grid())
    {}
    /// Each empty cell starts with every digit that no peer holds.
    explicit Candidates(const Grid &digits);
    /// The digits outside `givens` were worked out. Say so only if the givens alone have one solution.
    Candidates(const Grid &digits, const CellSet &givens);

    const Geometry &geometry() const { return m_digits.geometry(); }
    const Grid &digits() const { return m_digits; }
    const CellSet &emptyCells() const { return m_empty; }
    /// The filled cells that are not givens, which avoidable rectangles need. place() adds to them.
    CellSet solvedCells() const { return m_notGiven - m_empty; }

    /// A filled cell has none.
    DigitSet operator[](Cell cell) const { return m_byCell[cell]; }
    bool contains(Candidate candidate) const { return m_byCell[candidate.cell].contains(candidate.digit); }
    const CellSet &cellsWith(Digit digit) const { return m_byDigit[digit - 1]; }
    CellSet cellsWith(Digit digit, const House &house) const { return cellsWith(digit) & house.cellSet; }
    /// The candidates of all of `cells` together.
    DigitSet digitsIn(const CellSet &cells) const;

    /// Fills an empty cell, and takes the digit from its peers.
    void place(Candidate candidate);
    void remove(Candidate candidate)
    {
        m_byCell[candidate.cell].erase(candidate.digit);
        m_byDigit[candidate.digit - 1].erase(candidate.cell);
    }

    /// Whether some cell has no candidate left, some house no place for a digit, or some constraint no way
    /// to be met. Clashing digits come to that too, by the time their house is full.
    bool isBroken() const;

    /// By digits and candidates, whichever digits are givens.
    bool operator==(const Candidates &other) const
    {
        return m_digits == other.m_digits && m_byCell == other.m_byCell;
    }

private:
    Grid m_digits;
    CellSet m_empty;
    CellSet m_notGiven;
    std::array<DigitSet, maxCells> m_byCell{};
    std::array<CellSet, maxSize> m_byDigit{};
};

} // namespace nonet

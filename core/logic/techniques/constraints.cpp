// What a constraint's allowed digits and pairs rule out, whatever its kind.

#include "board/constraint_kind.h"
#include "logic/techniques/techniques.h"

namespace nonet::detail {
namespace {

/// Follows one constraint to the end, so that its step leaves nothing that a player would strike out too.
class Narrowing
{
public:
    Narrowing(const Candidates &board, int constraint)
        : m_board(board)
        , m_rules(board.geometry().rules())
        , m_constraint(constraint)
        , m_cells(cellSetOf(board.geometry().constraints()[constraint]) & m_rules.limitedCells())
    {
        for (const Cell cell : m_cells)
            m_left[cell] = optionsOf(board, cell);
        // A written digit says more than the constraint alone, and often all of it.
        followPairsFrom(m_cells - board.emptyCells());
        for (const Cell cell : m_cells) {
            for (const Allowed &limit : m_rules.allowed(cell)) {
                if (limit.constraint == constraint)
                    keep(cell, limit.digits);
            }
        }
    }

    void followCandidates()
    {
        while (followPairsFrom(m_cells & m_board.emptyCells())) {
        }
    }

    void offer(Search &search, int rating) const
    {
        if (m_narrowed.empty())
            return;
        Step step = makeStep(Technique::VariantRule, m_narrowed);
        step.rating = rating;
        step.constraint = m_constraint;
        step.otherCells = m_sources;
        for (const Cell cell : m_narrowed)
            eliminate(step, m_board, {cell}, m_board[cell] - m_left[cell]);
        for (const Cell cell : m_sources)
            mark(step, m_board, {cell}, m_left[cell]);
        search.offer(std::move(step));
    }

    bool usesCandidates() const { return m_sources.intersects(m_board.emptyCells()); }

private:
    bool keep(Cell cell, DigitSet digits)
    {
        if ((m_left[cell] - digits).empty() || !m_board.emptyCells().contains(cell))
            return false;
        m_left[cell] &= digits;
        m_narrowed.insert(cell);
        return true;
    }

    bool followPairsFrom(const CellSet &cells)
    {
        CellSet sources;
        for (const Cell cell : cells) {
            for (const Pair &pair : m_rules.pairsOf(cell)) {
                if (pair.constraint == m_constraint && keep(pair.other, pair.partnersOf(m_left[cell])))
                    sources.insert(cell);
            }
        }
        m_sources |= sources;
        return !sources.empty();
    }

    const Candidates &m_board;
    const Rules &m_rules;
    int m_constraint;
    CellSet m_cells;
    CellSet m_narrowed;
    CellSet m_sources;
    std::array<DigitSet, maxCells> m_left{};
};

} // namespace

void findRulesOfDigits(Search &search, int rating)
{
    for (int constraint = 0; constraint < std::ssize(search.geometry.constraints()); ++constraint)
        Narrowing(search.board, constraint).offer(search, rating);
}

void findRulesOfCandidates(Search &search, int rating)
{
    for (int constraint = 0; constraint < std::ssize(search.geometry.constraints()); ++constraint) {
        Narrowing narrowing(search.board, constraint);
        narrowing.followCandidates();
        if (narrowing.usesCandidates())
            narrowing.offer(search, rating);
    }
}

} // namespace nonet::detail

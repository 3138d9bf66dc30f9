#include "generate/random_solution.h"

#include "board/random_member.h"

namespace nonet::detail {
namespace {

/// Backtracking that fills the most constrained cell with a random digit, within a budget of placements.
class RandomFill
{
public:
    RandomFill(const GeometryPtr &geometry, std::int64_t budget, Random &random, const CancelToken &cancel)
        : m_grid(geometry)
        , m_open(geometry->cells())
        , m_budget(budget)
        , m_random(random)
        , m_cancel(cancel)
    {
        m_candidates.fill(geometry->digits());
        m_counts.fill(static_cast<std::uint8_t>(geometry->size()));
    }

    bool fill()
    {
        if (m_open.empty())
            return true;
        const Cell cell = tightestCell();
        m_open.erase(cell);
        for (DigitSet untried = m_candidates[cell]; !untried.empty() && !gaveUp();) {
            const Digit digit = randomMember(untried, m_random);
            untried.erase(digit);
            if (fillWith(cell, digit))
                return true;
        }
        m_open.insert(cell);
        return false;
    }

    const Grid &grid() const { return m_grid; }

private:
    bool gaveUp() const { return m_budget <= 0 || m_cancel.cancelled(); }

    bool fillWith(Cell cell, Digit digit)
    {
        --m_budget;
        m_grid.set(cell, digit);
        const CellSet losers = m_grid.geometry().peerSet(cell) & (m_open - m_barred[digit]);
        m_barred[digit] |= losers;
        for (const Cell peer : losers) {
            m_candidates[peer].erase(digit);
            --m_counts[peer];
        }
        if (fill())
            return true;
        m_barred[digit] -= losers;
        for (const Cell peer : losers) {
            m_candidates[peer].insert(digit);
            ++m_counts[peer];
        }
        return false;
    }

    Cell tightestCell() const
    {
        Cell best = m_open.first();
        for (const Cell cell : m_open) {
            if (m_counts[cell] <= 1)
                return cell;
            if (m_counts[cell] < m_counts[best])
                best = cell;
        }
        return best;
    }

    Grid m_grid;
    CellSet m_open;
    std::array<DigitSet, maxCells> m_candidates;
    std::array<std::uint8_t, maxCells> m_counts{};
    std::array<CellSet, maxSize + 1> m_barred; ///< By digit: the cells that have lost it.
    std::int64_t m_budget;
    Random &m_random;
    const CancelToken &m_cancel;
};

} // namespace

std::optional<Grid> randomSolution(const GeometryPtr &geometry, Random &random, Effort &effort)
{
    const CancelToken &cancel = effort.cancel();
    if (!geometry->isClassic()) {
        const Grid empty(geometry);
        Grid solution;
        const VariantTask task{.puzzle = empty, .limit = 1, .found = {&solution, 1}, .seed = random.next()};
        if (effort.search(task).solutions == 0)
            return std::nullopt;
        return solution;
    }
    // An unlucky start is cheaper to abandon than to undo.
    for (std::int64_t budget = 4 * geometry->cellCount(); !cancel.cancelled(); budget += budget / 8) {
        RandomFill search(geometry, budget, random, cancel);
        if (search.fill())
            return search.grid();
    }
    return std::nullopt;
}

} // namespace nonet::detail

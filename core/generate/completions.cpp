#include "generate/completions.h"

#include <bitset>

namespace nonet::detail {
namespace {

/// Clues that two known solutions agree on cannot make a puzzle unique, so each failed trial rules out many
/// others. Which solutions the solver happens to find changes the time taken, never the result.
class CompletionSearch
{
public:
    CompletionSearch(const Grid &partial, Effort &effort)
        : m_puzzle(partial)
        , m_holders(partial.geometry().cellCount() * partial.geometry().size())
        , m_effort(effort)
    {}

    std::vector<Grid> run(const Orbits &orbits)
    {
        for (const Orbit &orbit : orbits)
            extend(orbit, 0);
        return std::move(m_found);
    }

private:
    /// A set of known solutions, by index.
    using Known = std::bitset<256>;

    Known &holders(Cell cell, Digit digit)
    {
        return m_holders[cell * m_puzzle.geometry().size() + digit - 1];
    }

    Known agreeing(const Orbit &orbit, int cells)
    {
        Known known = ~Known();
        for (int index = 0; index < cells; ++index)
            known &= holders(orbit[index], m_puzzle[orbit[index]]);
        return known;
    }

    void learn(const Grid &solution)
    {
        if (m_knownCount == Known().size())
            return;
        const CellSet &cells = solution.geometry().cells();
        Known same = ~Known();
        for (auto cell = cells.begin(); cell != cells.end() && same.any(); ++cell)
            same &= holders(*cell, solution[*cell]);
        if (same.any())
            return;
        for (const Cell cell : cells)
            holders(cell, solution[cell]).set(m_knownCount);
        ++m_knownCount;
    }

    Solutions trial()
    {
        const Verdict verdict = m_effort.solve(m_puzzle).value_or(Verdict());
        if (verdict.solutions != Solutions::None)
            learn(verdict.solution);
        if (verdict.solutions == Solutions::Several)
            learn(verdict.another);
        return verdict.solutions;
    }

    /// Tries each digit in the orbit's cell `index`; the cells before it are given already.
    void extend(const Orbit &orbit, int index)
    {
        const Cell cell = orbit[index];
        for (const Digit digit : m_puzzle.candidates(cell)) {
            m_puzzle.set(cell, digit);
            const Known known = agreeing(orbit, index + 1);
            if (index + 1 < orbit.size()) {
                if (known.any() || trial() != Solutions::None)
                    extend(orbit, index + 1);
            } else if (known.count() < 2 && trial() == Solutions::One) {
                m_found.push_back(m_puzzle);
            }
        }
        m_puzzle.set(cell, 0);
    }

    Grid m_puzzle;
    std::vector<Known> m_holders; ///< By cell and digit.
    std::size_t m_knownCount = 0;
    std::vector<Grid> m_found;
    Effort &m_effort;
};

} // namespace

std::vector<Grid> completions(const Grid &partial, const Orbits &orbits, Effort &effort)
{
    return CompletionSearch(partial, effort).run(orbits);
}

} // namespace nonet::detail

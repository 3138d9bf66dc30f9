#include "solve/variant_solver.h"

#include "board/random_member.h"
#include "solve/variant_propagator.h"

namespace nonet::detail {
namespace {

/// Depth-first search that guesses where rules have failed most, and starts again now and then so that its
/// first guesses profit from that too.
class VariantSearch
{
public:
    VariantSearch(const VariantRules &rules, const VariantTask &task, const CancelToken &cancel)
        : m_geometry(rules.geometry())
        , m_task(task)
        , m_cancel(cancel)
        , m_propagator(rules)
        , m_random(task.seed)
    {
        m_blame.fill(1);
    }

    VariantOutcome run()
    {
        Node root;
        if (m_geometry.rules().invariance().digitsSwap)
            root.interchangeable = m_geometry.digits();
        for (const Cell cell : m_geometry.cells()) {
            const Digit given = m_task.puzzle[cell];
            if (given > m_geometry.size())
                return {};
            root.domains[cell] = given == 0 ? m_geometry.digits() : DigitSet::of(given);
            root.interchangeable.erase(given);
        }
        if (m_task.limit == 0 || !m_propagator.start(root.domains))
            return {};
        if (m_task.known != nullptr) {
            Domains known;
            for (const Cell cell : m_geometry.cells())
                known[cell] = DigitSet::of((*m_task.known)[cell]);
            record(known);
        }
        for (std::int64_t length = m_task.firstRun; !isOver(); length += 1 + length / 4) {
            m_restartAt = m_outcome.guesses + length;
            if (explore(root))
                break;
            for (std::int64_t &blame : m_blame)
                blame -= blame / 2;
        }
        return m_outcome;
    }

private:
    struct Node {
        Domains domains;
        /// Digits that nothing has told apart yet. Where one of them fails, they all do.
        DigitSet interchangeable;
    };

    struct Guess {
        Cell cell;
        DigitSet digit;
    };

    bool isOver()
    {
        if (m_outcome.solutions >= m_task.limit)
            return true;
        m_outcome.gaveUp = m_outcome.guesses > m_task.budget || m_cancel.cancelled();
        return m_outcome.gaveUp;
    }

    /// Only the first solution is remembered, so with two a new start would count some twice.
    bool isRestartDue() const { return m_outcome.guesses >= m_restartAt && m_outcome.solutions < 2; }

    /// False if it broke off, and then `node` keeps what was ruled out.
    bool explore(Node &node)
    {
        while (const std::optional<Guess> guess = nextGuess(node.domains)) {
            if (isOver() || isRestartDue())
                return false;
            ++m_outcome.guesses;
            const std::uint64_t metBefore = m_solutionsMet;
            Node child{node.domains, node.interchangeable - guess->digit};
            if (narrow(child, guess->cell, guess->digit) && !explore(child))
                return false;

            DigitSet done = guess->digit;
            if (m_solutionsMet == metBefore && node.interchangeable.intersects(done))
                done = node.interchangeable;
            else
                node.interchangeable -= done;
            if (!narrow(node, guess->cell, m_geometry.digits() - done))
                return true;
        }
        record(node.domains);
        return true;
    }

    bool narrow(Node &node, Cell cell, DigitSet digits)
    {
        if (m_propagator.narrow(node.domains, cell, digits))
            return true;
        constexpr int blameOfRule = 16;
        constexpr int blameOfGuess = 4;
        const VariantRules::Cells culprits = m_propagator.culprits();
        for (const Cell culprit : culprits)
            m_blame[culprit] += 1 + blameOfRule / std::ssize(culprits);
        m_blame[cell] += blameOfGuess;
        return false;
    }

    /// In the open cell with the most blame for the fewest digits.
    std::optional<Guess> nextGuess(const Domains &domains)
    {
        Cell best = 0;
        std::int64_t bestBlame = 0;
        std::int64_t bestCost = 1;
        for (Cell cell = 0; cell < m_geometry.cellCount(); ++cell) {
            if (domains[cell].isSingle())
                continue;
            const std::int64_t count = domains[cell].count();
            if (m_blame[cell] * bestCost > bestBlame * count * count) {
                best = cell;
                bestBlame = m_blame[cell];
                bestCost = count * count;
            }
        }
        if (bestBlame == 0)
            return std::nullopt;
        return Guess{best, digitToTry(domains[best], best)};
    }

    DigitSet digitToTry(DigitSet digits, Cell cell)
    {
        if (digits.intersects(m_first[cell]))
            return m_first[cell];
        return DigitSet::of(randomMember(digits, m_random));
    }

    void record(const Domains &solution)
    {
        ++m_solutionsMet;
        if (solution == m_first || m_outcome.solutions >= m_task.limit)
            return;
        if (m_outcome.solutions == 0)
            m_first = solution;
        if (m_outcome.solutions < m_task.found.size()) {
            Grid &grid = m_task.found[m_outcome.solutions];
            grid = m_task.puzzle;
            for (const Cell cell : m_geometry.cells())
                grid.set(cell, solution[cell].first());
        }
        ++m_outcome.solutions;
    }

    const Geometry &m_geometry;
    const VariantTask &m_task;
    const CancelToken &m_cancel;
    VariantPropagator m_propagator;
    Random m_random;
    std::array<std::int64_t, maxCells> m_blame{};
    Domains m_first;
    std::uint64_t m_solutionsMet = 0; ///< With repeats.
    std::int64_t m_restartAt = 0;
    VariantOutcome m_outcome;
};

} // namespace

VariantOutcome solveVariant(const VariantRules &rules, const VariantTask &task, const CancelToken &cancel)
{
    return VariantSearch(rules, task, cancel).run();
}

} // namespace nonet::detail

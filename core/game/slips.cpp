#include <nonet/game/slips.h>

#include "game/slip_kinds.h"
#include "generate/orbits.h"
#include "solve/variant_solver.h"

#include <nonet/generate/generate.h>
#include <nonet/solve/solve.h>

#include <algorithm>

namespace nonet {
namespace {

/// A share of all the weight that makes one account the only one worth giving.
constexpr double convincingShare = 0.75;
/// Weights are odds against one arbitrary wrong digit. A second slip is this much less likely than the first.
constexpr double oddsOfAnotherSlip = 0.002;
/// For all that is not tried, such as a given that was left out as well.
constexpr double oddsOfSomethingElse = 0.4;
/// Most published puzzles are symmetric, and chance hardly ever makes one so.
constexpr double oddsOfSymmetry = 1000;

/// Givens are typed from the top, and hardly any puzzle leaves only its last row empty.
bool looksHalfTyped(const Grid &givens)
{
    const Geometry &geometry = givens.geometry();
    const CellSet filled = givens.filledCells();
    return geometry.hasOnlyHouses()
           && (filled.count() < fewestUniqueClues(geometry)
               || (!filled.intersects(geometry.rows().back().cellSet)
                   && filled.intersects(geometry.rows().front().cellSet)));
}

/// One way in which the givens may have come about.
struct SlipAccount {
    std::vector<Slip> slips;
    double weight = 0;
    bool unique = false; ///< Whether putting them right leaves exactly one solution.
};

class SlipSearch
{
public:
    SlipSearch(const Grid &givens, const Copying &copying, std::int64_t guesses, const CancelToken &cancel)
        : m_givens(givens)
        , m_copying(copying)
        , m_cancel(cancel)
        , m_guesses(guesses)
        , m_finished(!looksHalfTyped(givens))
    {
        if (!givens.geometry().isClassic())
            m_rules.emplace(givens.geometry());
        for (const Symmetry symmetry : std::span(allSymmetries).subspan(1))
            m_symmetries.push_back(detail::orbitsOf(givens.geometry(), symmetry));
    }

    LikelySlips run()
    {
        tryOneSlip();
        const std::vector<SlipAccount> aloneInTheWay = std::exchange(m_solvable, {});
        const bool settled = std::ranges::any_of(
            m_mended, [](const SlipAccount &account) { return account.weight >= oddsOfSymmetry / 2; });
        if (!settled && (m_finished || aloneInTheWay.empty()))
            tryTwoSlips();
        // A given that alone stands in the way is a better lead than a pair that happens to fit.
        const bool mended = std::ranges::any_of(m_mended, [&](const SlipAccount &account) {
            return aloneInTheWay.empty() || account.weight > oddsOfSomethingElse;
        });
        const std::vector<SlipAccount> &accounts = mended                  ? m_mended
                                                   : aloneInTheWay.empty() ? m_solvable
                                                                           : aloneInTheWay;
        if (!accounts.empty())
            return conclusion(accounts);
        return {m_gaveUp ? LikelySlips::Extent::Open : LikelySlips::Extent::More, mostClashing(), {}};
    }

private:
    struct Count {
        std::uint64_t solutions = 0;
        bool unique = false;
    };

    bool spent()
    {
        m_gaveUp = m_gaveUp || m_guesses <= 0;
        return m_guesses <= 0 || m_cancel.cancelled();
    }

    Count count(const Grid &puzzle, std::uint64_t limit)
    {
        constexpr int costOfStarting = 4;
        if (spent() || !puzzle.clashes().empty())
            return {};
        m_guesses -= costOfStarting;
        if (!m_rules) {
            const std::uint64_t solutions = countSolutions(puzzle, limit, m_cancel);
            return {solutions, solutions == 1};
        }
        // No one hard search may starve the rest.
        const detail::VariantOutcome outcome =
            detail::solveVariant(*m_rules, {puzzle, limit, {}, nullptr, m_guesses / 16 + 1}, m_cancel);
        m_guesses -= outcome.guesses;
        m_gaveUp = m_gaveUp || (outcome.gaveUp && outcome.solutions < 2);
        return {outcome.solutions, outcome.isUnique()};
    }

    bool isSymmetric(const Grid &puzzle) const
    {
        const auto isWhole = [&puzzle](const detail::Orbit &orbit) {
            return std::ranges::all_of(
                orbit, [&](Cell cell) { return (puzzle[cell] != 0) == orbit.isGivenIn(puzzle); });
        };
        return std::ranges::any_of(
            m_symmetries, [&](const detail::Orbits &orbits) { return std::ranges::all_of(orbits, isWhole); });
    }

    void tryCorrection(const std::vector<Slip> &slips)
    {
        Grid puzzle = m_givens;
        double weight = slips.size() > 1 ? oddsOfAnotherSlip : 1;
        for (const Slip &slip : slips) {
            puzzle = corrected(puzzle, slip);
            weight *= detail::oddsOfSlip(slip, m_givens, m_copying);
        }
        if (count(puzzle, 2).unique)
            m_mended.push_back({slips, isSymmetric(puzzle) ? oddsOfSymmetry * weight : weight, true});
    }

    /// The other givens are the likelier to be right, the more solutions they have.
    bool tryWithout(const CellSet &cells, std::uint64_t limit)
    {
        SlipAccount account{
            {}, static_cast<double>(count(detail::withoutGivens(m_givens, cells), limit).solutions)};
        if (account.weight == 0)
            return false;
        for (const Cell cell : cells) {
            account.slips.push_back({SlipKind::Extra, cell});
            account.weight *= detail::oddsOfSlip(account.slips.back(), m_givens, m_copying);
        }
        m_solvable.push_back(account);
        return true;
    }

    void tryOneSlip()
    {
        CellSet inTheWay;
        for (const Cell cell : m_givens.filledCells()) {
            if (tryWithout({cell}, m_rules ? 2 : 1000))
                inTheWay.insert(cell);
        }
        for (const Cell cell : m_finished ? m_givens.filledCells() : CellSet()) {
            for (const Slip &slip : detail::slipsAt(cell, m_givens, m_copying.typed)) {
                if (inTheWay.contains(cell) || detail::misplacedBy(slip, m_givens).count() > 1)
                    tryCorrection({slip});
            }
        }
    }

    void tryTwoSlips()
    {
        std::vector<std::pair<Cell, Cell>> pairs;
        for (const Cell second : m_givens.filledCells()) {
            for (const Cell first : m_givens.filledCells()) {
                if (first < second && tryWithout({first, second}, 2))
                    pairs.emplace_back(first, second);
            }
        }
        for (const auto &[first, second] : pairs) {
            if (!m_finished || spent())
                return;
            for (const Slip &one : slipsOfOneOfTwo(first, second)) {
                for (const Slip &other : slipsOfOneOfTwo(second, first, one))
                    tryCorrection({one, other});
            }
        }
    }

    /// Those of `cell` alone that leave a solution without `partner`, or that can follow the partner's own.
    std::vector<Slip> slipsOfOneOfTwo(Cell cell, Cell partner, const std::optional<Slip> &partnersSlip = {})
    {
        const Grid rest =
            partnersSlip ? corrected(m_givens, *partnersSlip) : detail::withoutGivens(m_givens, {partner});
        std::vector<Slip> slips = detail::slipsAt(cell, rest, m_copying.typed);
        std::erase_if(slips, [&](const Slip &slip) {
            return slip.kind == SlipKind::Swapped || slip.kind == SlipKind::RowShifted
                   || (!partnersSlip
                       && ((slip.kind == SlipKind::Misplaced && slip.other == partner)
                           || count(corrected(rest, slip), 1).solutions == 0));
        });
        return slips;
    }

    LikelySlips conclusion(const std::vector<SlipAccount> &accounts) const
    {
        const SlipAccount &best = *std::ranges::max_element(accounts, {}, &SlipAccount::weight);
        std::vector<double> blame(m_givens.geometry().cellCount());
        double total = oddsOfSomethingElse;
        for (const SlipAccount &account : accounts) {
            total += account.weight;
            for (const Slip &slip : account.slips)
                blame[slip.cell] += account.weight;
        }
        LikelySlips found{
            best.slips.size() == 1 ? LikelySlips::Extent::One : LikelySlips::Extent::Two, {}, {}};
        if (best.unique && !m_gaveUp && best.weight >= convincingShare * total) {
            found.correction = best.slips;
            for (const Slip &slip : best.slips)
                found.suspects.push_back(slip.cell);
            if (best.slips.front().kind == SlipKind::Swapped)
                found.suspects.push_back(best.slips.front().other);
            return found;
        }
        found.suspects = mostBlamed(blame);
        return found;
    }

    /// Of two that are level, the later was typed last.
    static std::vector<Cell> mostBlamed(std::vector<double> blame)
    {
        std::vector<Cell> cells;
        const double negligible = *std::ranges::max_element(blame) / 50;
        while (cells.size() < 2) {
            const auto most = std::max_element(blame.rbegin(), blame.rend());
            if (std::exchange(*most, 0) <= negligible)
                break;
            cells.push_back(static_cast<Cell>(blame.rend() - most) - 1);
        }
        return cells;
    }

    std::vector<Cell> mostClashing() const
    {
        std::vector<double> clashes(m_givens.geometry().cellCount());
        for (const Cell cell : m_givens.clashes()) {
            for (const Cell peer : m_givens.geometry().peers(cell))
                clashes[cell] += m_givens[peer] == m_givens[cell] ? 1 : 0;
        }
        return mostBlamed(clashes);
    }

    const Grid &m_givens;
    const Copying &m_copying;
    const CancelToken &m_cancel;
    std::int64_t m_guesses;
    bool m_finished;
    bool m_gaveUp = false;
    std::optional<detail::VariantRules> m_rules; ///< The classic solver needs none.
    std::vector<detail::Orbits> m_symmetries;
    std::vector<SlipAccount> m_mended;   ///< These leave one solution.
    std::vector<SlipAccount> m_solvable; ///< These only take givens away, and leave any number.
};

} // namespace

LikelySlips likelySlips(const Grid &givens, const Copying &copying, std::int64_t guesses,
                        const CancelToken &cancel)
{
    return SlipSearch(givens, copying, guesses, cancel).run();
}

} // namespace nonet

#include "game/justifier.h"

#include <algorithm>
#include <utility>

namespace nonet::detail {
namespace {

bool isSingleOn(const Candidates &board, Candidate placement)
{
    const Geometry &geometry = board.geometry();
    return board[placement.cell].isSingle()
           || std::ranges::any_of(geometry.housesOf(placement.cell), [&](int house) {
                  return board.cellsWith(placement.digit, geometry.houses()[house]).count() == 1;
              });
}

bool hasSingle(const Candidates &board)
{
    for (const Cell cell : board.emptyCells()) {
        for (const Digit digit : board[cell]) {
            if (isSingleOn(board, {cell, digit}))
                return true;
        }
    }
    return false;
}

bool isSettled(const Candidates &board, Conclusion claim)
{
    if (!board.contains(claim.candidate))
        return true;
    return claim.holds && isSingleOn(board, claim.candidate);
}

bool placesClaim(const Step &step, Conclusion claim)
{
    return claim.holds && std::ranges::find(step.placements, claim.candidate) != step.placements.end();
}

Candidates afterEliminations(Candidates board, const Step &step)
{
    for (const Candidate victim : step.eliminations)
        board.remove(victim);
    return board;
}

bool settlesAlone(const Step &step, const Candidates &board, Conclusion claim)
{
    return placesClaim(step, claim) || isSettled(afterEliminations(board, step), claim);
}

std::optional<Step> bestStepOf(const Rung &rung, const Candidates &board, Effort &effort)
{
    effort.spend(rung.workOn(board));
    Search search(board, effort.cancel());
    rung.climb(search);
    return std::move(search.best());
}

/// The rung's steps that could lead to the claim, the simplest first.
std::vector<Step> usefulStepsOf(const Rung &rung, const Candidates &board, Conclusion claim, Effort &effort)
{
    constexpr std::size_t mostSteps = 500;
    std::vector<Step> steps;
    const Search::Visitor keep = [&](const Step &step) {
        effort.spend(2 * Effort::microsecond);
        if (placesClaim(step, claim) || !step.eliminations.empty())
            steps.push_back(step);
        return steps.size() < mostSteps && effort.mayGoOn();
    };
    // Some forcing chain proves almost any guess, so only the simplest counts.
    if (family(rung.first) == Family::ForcingChains) {
        if (const std::optional<Step> best = bestStepOf(rung, board, effort))
            keep(*best);
    } else if (family(rung.first) != Family::Singles) {
        effort.spend(rung.workOn(board));
        Search search(board, effort.cancel(), {}, &keep);
        rung.climb(search);
    }
    std::ranges::stable_sort(steps, {},
                             [](const Step &step) { return std::pair(step.rating, step.links.size()); });
    return steps;
}

/// Whether people come across the pattern without searching through chains or large sets.
bool isPlainToSee(const Rung &rung)
{
    return rung.rating <= baseRating(Technique::Bug) || rung.first == Technique::WWing;
}

/// Whether people use the pattern as freely as singles.
bool isEveryday(const Rung &rung)
{
    return rung.rating <= baseRating(Technique::NakedTriple) && family(rung.first) != Family::Fish;
}

} // namespace

/// The outcome of making every elimination that the first few rungs offer.
struct Justifier::Sweep {
    Candidates end;
    bool settled = false;
    int hardest = -1;        ///< The highest rung that it used,
    std::vector<Step> steps; ///< that rung's last steps,
    Candidates board;        ///< and the board that they were found on.
};

Justifier::Justifier(const Geometry &geometry, Uniqueness uniqueness)
{
    for (const Rung &rung : rungs(geometry)) {
        if (uniqueness == Uniqueness::Known || family(rung.first) != Family::Uniqueness)
            m_rungs.push_back(rung);
        if (countsAsSingle(rung.first, rung.rating))
            m_easyRungs = static_cast<int>(m_rungs.size());
    }
    // The scale rates a W-wing as a chain, but people see it as soon as the other small wings.
    const auto wWing = std::ranges::find(m_rungs, Technique::WWing, &Rung::first);
    const auto xyzWing = std::ranges::find(m_rungs, Technique::XyzWing, &Rung::first);
    if (xyzWing < wWing && wWing != m_rungs.end())
        std::rotate(xyzWing + 1, wWing, wWing + 1);
}

std::optional<Step> Justifier::single(const Candidates &board, Candidate placement) const
{
    std::optional<Step> found;
    const Search::Visitor match = [&](const Step &step) {
        if (placesClaim(step, {placement}))
            found = step;
        return !found;
    };
    const CancelToken never;
    for (const Rung &rung : m_rungs) {
        if (!found && (family(rung.first) == Family::Singles || rung.first == Technique::CageLastCell)) {
            Search search(board, never, {}, &match);
            rung.climb(search);
        }
    }
    return found;
}

std::optional<Step> Justifier::simplestStep(const Candidates &board, Effort &effort) const
{
    for (const bool singles : {true, false}) {
        for (const Rung &rung : m_rungs) {
            if ((family(rung.first) == Family::Singles) != singles || !effort.mayGoOn())
                continue;
            if (std::optional<Step> step = bestStepOf(rung, board, effort))
                return step;
        }
    }
    return std::nullopt;
}

/// How far up the ladder a solver must go to settle the claim, if it may write other digits on the way.
int Justifier::rungsNeeded(Candidates board, Conclusion claim, Effort &effort) const
{
    int needed = m_easyRungs;
    for (int next = 0; next < std::ssize(m_rungs) && !isSettled(board, claim) && effort.mayGoOn();) {
        if (const std::optional<Step> step = bestStepOf(m_rungs[next++], board, effort)) {
            apply(*step, board);
            needed = std::max(needed, std::exchange(next, 0));
        }
    }
    return needed;
}

std::optional<Justifier::Sweep> Justifier::sweep(Candidates board, Conclusion claim, int rungCount,
                                                 Effort &effort) const
{
    Sweep sweep{.end = std::move(board)};
    sweep.settled = isSettled(sweep.end, claim);
    for (int next = 0; next < rungCount && !sweep.settled; ++next) {
        if (!effort.mayGoOn())
            return std::nullopt;
        // Enough patterns prove any lucky guess, so the harder ones only pile up while the board is stuck.
        const Rung &rung = m_rungs[next];
        const bool pilesUp = isEveryday(rung) || !hasSingle(sweep.end);
        if (!pilesUp && claim.holds && !isPlainToSee(rung))
            continue;
        std::vector<Step> steps = usefulStepsOf(rung, sweep.end, claim, effort);
        if (!pilesUp)
            std::erase_if(steps, [&](const Step &step) { return !settlesAlone(step, sweep.end, claim); });
        if (steps.empty())
            continue;
        const Candidates before = sweep.end;
        for (const Step &step : steps) {
            sweep.end = afterEliminations(std::move(sweep.end), step);
            sweep.settled = sweep.settled || placesClaim(step, claim);
        }
        sweep.settled = sweep.settled || isSettled(sweep.end, claim);
        if (next >= sweep.hardest) {
            sweep.hardest = next;
            sweep.steps = std::move(steps);
            sweep.board = before;
        }
        next = -1;
    }
    return sweep;
}

/// Of the hardest rung's steps, the one that the claim hangs on.
Justification Justifier::decidingStep(const Sweep &swept, Conclusion claim, Effort &effort) const
{
    for (const bool alone : {true, false}) {
        for (const Step &step : swept.steps) {
            const auto rest = alone
                                  ? std::nullopt
                                  : sweep(afterEliminations(swept.board, step), claim, swept.hardest, effort);
            if (alone ? settlesAlone(step, swept.board, claim) : rest && rest->settled)
                return {step, swept.board, swept.end};
        }
    }
    // It took several of them, so one that acts on the cell stands for all.
    const auto nearest = std::ranges::find_if(swept.steps, [&](const Step &step) {
        return std::ranges::find(step.eliminations, claim.candidate.cell, &Candidate::cell)
               != step.eliminations.end();
    });
    return {nearest != swept.steps.end() ? *nearest : swept.steps.front(), swept.board, swept.end};
}

std::optional<Justification> Justifier::justify(const Candidates &board, Conclusion claim,
                                                Effort &effort) const
{
    const int needed = rungsNeeded(board, claim, effort);
    const std::optional<Sweep> swept = sweep(board, claim, needed, effort);
    if (!swept)
        return std::nullopt;
    if (swept->settled && !swept->steps.empty())
        return decidingStep(*swept, claim, effort);

    // Beyond what the puzzle calls for, one pattern must do.
    const bool anyPattern = !claim.holds || needed > m_easyRungs;
    for (const Rung &rung : std::span(m_rungs).subspan(needed)) {
        if (!(anyPattern ? isPlainToSee(rung) : isEveryday(rung)) || !effort.mayGoOn())
            continue;
        for (const Step &step : usefulStepsOf(rung, swept->end, claim, effort)) {
            if (settlesAlone(step, swept->end, claim))
                return Justification{step, swept->end, swept->end};
        }
    }
    return std::nullopt;
}

} // namespace nonet::detail

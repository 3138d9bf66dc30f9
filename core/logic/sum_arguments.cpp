#include "logic/sum_arguments.h"

#include "board/combinations.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace nonet::detail {
namespace {

Step arguing(Argument argument, const Step &frame, std::vector<Candidate> victims)
{
    Step step = frame;
    step.argument = argument;
    step.eliminations = std::move(victims);
    return step;
}

void quote(Step &step, const CellSum &sum, const CellSum::Layout &layout)
{
    step.numbers.insert(step.numbers.end(), layout.begin(), layout.begin() + std::ssize(sum.parts()));
}

/// The candidates of a part that overshoot when the others come to `others`.
DigitSet beyondBound(const Candidates &board, const CellSum &sum, int place, int others, bool lowest)
{
    const CellSum::Part &part = sum.parts()[place];
    DigitSet beyond;
    for (const Digit digit : board[part.cell]) {
        const int whole = others + part.weight * digit;
        if (lowest ? whole > sum.total() : whole < sum.total())
            beyond.insert(digit);
    }
    return beyond;
}

/// The places whose candidates may reach past the room that an extreme layout leaves.
std::vector<int> tightPlaces(const Candidates &board, const CellSum &sum, bool lowest)
{
    const std::optional<CellSum::Layout> layout = sum.extreme(lowest);
    std::vector<int> places;
    const int value = layout ? sum.valueOf(*layout) : 0;
    for (int place = 0; layout && place < std::ssize(sum.parts()); ++place) {
        const int others = value - sum.parts()[place].weight * (*layout)[place];
        if (!beyondBound(board, sum, place, others, lowest).empty())
            places.push_back(place);
    }
    return places;
}

/// The empty cells of a sum that is like a cage, but for any `skipped`.
struct LooseCage {
    explicit LooseCage(const CellSum &sum, Cell skipped = -1)
    {
        for (int place = 0; const CellSum::Part &part : sum.parts()) {
            if (sum.emptyCells().contains(part.cell) && part.cell != skipped) {
                places[size] = place;
                options[size++] = part.options;
                digits |= part.options;
            }
            ++place;
        }
    }

    /// The fewest places, as a mask, that have fewer of the digits than they are cells.
    int starvedBy(DigitSet combination) const
    {
        int best = 0;
        for (unsigned chosen = 1; chosen < 1U << size; ++chosen) {
            DigitSet theirs;
            unsigned mask = 0;
            for (const int index : DigitSet::fromBits(chosen)) {
                theirs |= options[index - 1] & combination;
                mask |= 1U << places[index - 1];
            }
            if (theirs.count() < std::popcount(chosen)
                && (best == 0 || std::popcount(chosen) < std::popcount(static_cast<unsigned>(best))))
                best = static_cast<int>(mask);
        }
        return best;
    }

    DigitsInOrder options{};
    std::array<int, maxSize> places{};
    DigitSet digits;
    int size = 0;
};

/// What one side can come to, repeats or not.
std::set<int> totalsOfSide(const CellSum &sum, int sign)
{
    std::set<int> totals{0};
    for (const CellSum::Part &part : sum.parts()) {
        if (part.weight * sign < 0)
            continue;
        std::set<int> next;
        for (const int total : totals) {
            for (const Digit digit : part.options)
                next.insert(total + sign * part.weight * digit);
        }
        totals = std::move(next);
    }
    return totals;
}

Step gapStep(const CellSum &supposed, Step step)
{
    const std::set<int> made = totalsOfSide(supposed, 1);
    std::vector<int> needed;
    std::set<int> nearest;
    for (const int other : totalsOfSide(supposed, -1)) {
        needed.push_back(other + supposed.total());
        const auto above = made.upper_bound(needed.back());
        if (above != made.end())
            nearest.insert(*above);
        if (above != made.begin())
            nearest.insert(*std::prev(above));
    }
    step.argument = Argument::SumGap;
    step.sums.layouts = {needed, {nearest.begin(), nearest.end()}};
    return step;
}

Step refutation(const CellSum &sum, const Step &frame, Candidate victim)
{
    Step step = arguing(Argument::SumRepeats, frame, {victim});
    const CellSum supposed = sum.supposing(victim, true);
    for (const bool lowest : {true, false}) {
        const std::optional<CellSum::Layout> layout = supposed.extreme(lowest);
        if (layout && (supposed.valueOf(*layout) - sum.total()) * (lowest ? 1 : -1) > 0) {
            step.argument = lowest ? Argument::SumTooHigh : Argument::SumTooLow;
            quote(step, sum, *layout);
            return step;
        }
    }
    if (sum.isLikeCage() && sum.emptyCells().count() > 2) {
        const LooseCage others(supposed, victim.cell);
        step.argument = Argument::SumMisfit;
        step.sums.otherCombinations =
            combinationsOf(others.size, sum.totalLeft() - victim.digit, others.digits);
        for (const DigitSet combination : step.sums.otherCombinations) {
            if (step.sums.otherCombinations.size() <= mostWaysListed)
                step.numbers.push_back(others.starvedBy(combination));
        }
        return step;
    }
    const CellSum loose = sum.supposing(victim, false);
    step.sums.layouts = loose.layouts(mostWaysListed, true);
    if (step.sums.layouts.empty())
        return gapStep(loose, std::move(step));
    if (step.sums.layouts.size() > mostWaysListed)
        step.sums.layouts.clear();
    return step;
}

} // namespace

void describeSum(Step &step, const CellSum &sum)
{
    step.cells = step.otherCells = {};
    step.numbers.clear();
    for (const CellSum::Part &part : sum.parts()) {
        (part.weight > 0 ? step.cells : step.otherCells).insert(part.cell);
        step.numbers.push_back(part.weight);
    }
    step.sums.total = sum.total();
}

std::vector<SumBound> boundsOf(const Candidates &board, const CellSum &sum)
{
    std::vector<SumBound> bounds;
    for (const bool lowest : {true, false}) {
        // Cells that count once, on one side, share a bound if the others have the same digits for each.
        using Reason = std::tuple<int, int, CellSum::Layout>;
        std::vector<Reason> reasons(bounds.size());
        for (const int place : tightPlaces(board, sum, lowest)) {
            const CellSum::Part &part = sum.parts()[place];
            const std::optional<CellSum::Layout> layout = sum.extreme(lowest, place);
            const DigitSet beyond =
                layout ? beyondBound(board, sum, place, sum.valueOf(*layout), lowest) : DigitSet();
            if (beyond.empty())
                continue;
            Reason reason(part.weight, sum.valueOf(*layout), *layout);
            std::ranges::sort(std::get<CellSum::Layout>(reason));
            const auto same = std::abs(part.weight) == 1 ? std::ranges::find(reasons, reason) : reasons.end();
            const auto index = same - reasons.begin();
            if (index == std::ssize(reasons)) {
                reasons.push_back(reason);
                bounds.push_back({lowest ? Argument::SumLeast : Argument::SumMost, *layout, {}});
            }
            for (const Digit digit : beyond)
                bounds[index].victims.push_back({part.cell, digit});
        }
    }
    return bounds;
}

std::vector<Step> boundSteps(std::span<const SumBound> bounds, const CellSum &sum, const Step &frame)
{
    std::vector<Step> steps;
    steps.reserve(bounds.size());
    for (const SumBound &bound : bounds)
        quote(steps.emplace_back(arguing(bound.argument, frame, bound.victims)), sum, bound.others);
    return steps;
}

std::optional<Step> combinationStep(const Candidates &board, const CellSum &sum, const Step &frame)
{
    if (!sum.isLikeCage())
        return std::nullopt;
    const LooseCage cage(sum);
    const DigitSet candidates = board.digitsIn(sum.emptyCells());
    std::vector<DigitSet> fitting;
    DigitSet used;
    const bool fails = anyCombination(cage.size, sum.totalLeft(), cage.digits, [&](DigitSet combination) {
        if (DigitMatching(cage.options).fill(cage.size, combination)) {
            fitting.push_back(combination);
            used |= combination;
        }
        return fitting.size() > mostWaysListed || used.containsAll(candidates);
    });
    if (fails || fitting.empty())
        return std::nullopt;
    Step step = arguing(Argument::SumCombinations, frame, {});
    step.sums.otherCombinations = std::move(fitting);
    eliminate(step, board, sum.emptyCells(), candidates - used);
    return step;
}

std::vector<Step> arguedSteps(const Search &search, const CellSum &sum, Step frame)
{
    if (!search.explains())
        return {std::move(frame)};
    describeSum(frame, sum);
    if (sum.emptyCells().count() <= CellSum::mostTried) {
        if (Ways ways = sum.layouts(mostWaysListed); ways.size() <= mostWaysListed) {
            frame.argument = Argument::SumWays;
            frame.sums.layouts = std::move(ways);
            return {std::move(frame)};
        }
    }
    std::vector<Step> steps = boundSteps(boundsOf(search.board, sum), sum, frame);
    if (std::optional<Step> step = combinationStep(search.board, sum, frame))
        steps.push_back(std::move(*step));
    std::ranges::stable_sort(steps, std::greater(),
                             [](const Step &step) { return step.eliminations.size(); });
    for (const Candidate victim : frame.eliminations) {
        const auto takesIt = [&](const Step &step) {
            return std::ranges::count(step.eliminations, victim) > 0;
        };
        if (std::ranges::none_of(steps, takesIt))
            steps.push_back(refutation(sum, frame, victim));
    }
    return steps;
}

} // namespace nonet::detail

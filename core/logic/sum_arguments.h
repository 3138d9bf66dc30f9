#pragma once

#include "logic/cell_sum.h"

#include <nonet/logic/argument.h>

/// Turns what a sum rules out into steps that each make one argument. All start as copies of a `frame`,
/// which says what the sum is of.
namespace nonet::detail {

/// Gives the step the sum's cells, weights and total.
void describeSum(Step &step, const CellSum &sum);

/// Candidates that overshoot the total when the other cells make their least, or their most.
struct SumBound {
    Argument argument; ///< SumLeast or SumMost.
    CellSum::Layout others;
    std::vector<Candidate> victims;
};

std::vector<SumBound> boundsOf(const Candidates &board, const CellSum &sum);

/// One step for each of the sum's `bounds`.
std::vector<Step> boundSteps(std::span<const SumBound> bounds, const CellSum &sum, const Step &frame);

/// What the combinations that fit a sum that is like a cage leave out, if they are few.
std::optional<Step> combinationStep(const Candidates &board, const CellSum &sum, const Step &frame);

/// Shares out the frame's eliminations, which no way to the total uses, the plainest argument first.
std::vector<Step> arguedSteps(const Search &search, const CellSum &sum, Step frame);

} // namespace nonet::detail

#pragma once

#include <nonet/logic/ladder.h>

namespace nonet::detail {

/// The step that a person would find first, where the ladder takes the one with the lowest rating.
/// Its technique is never of a higher level than that of the ladder's step.
std::optional<Step> likeliestStep(const Candidates &board, Uniqueness uniqueness, const TechniqueSet &off,
                                  const CancelToken &cancel);

} // namespace nonet::detail

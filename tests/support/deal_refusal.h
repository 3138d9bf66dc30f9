#pragma once

#include <nonet/generate/generate.h>

namespace nonet {

/// Why the dealer refuses the request, if it does.
inline std::optional<DealError> refusalOf(const Request &request, const CancelToken &cancel = {})
{
    Random random(1);
    const auto puzzle = generate(request, random, cancel);
    return puzzle ? std::nullopt : std::optional(puzzle.error());
}

} // namespace nonet

#pragma once

#include "generate/orbits.h"

#include <nonet/support/cancel.h>

namespace nonet::detail {

/// Every puzzle with one solution that comes of giving one of the empty `orbits` of `partial`, with any
/// digits.
std::vector<Grid> completions(const Grid &partial, const Orbits &orbits, const CancelToken &cancel = {});

} // namespace nonet::detail

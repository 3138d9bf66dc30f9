#pragma once

#include "generate/effort.h"
#include "generate/orbits.h"

namespace nonet::detail {

/// Every puzzle with one solution that comes of giving one of the empty `orbits` of `partial`, with any
/// digits. Some are missing if the effort runs out.
std::vector<Grid> completions(const Grid &partial, const Orbits &orbits, Effort &effort);

} // namespace nonet::detail

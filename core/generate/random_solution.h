#pragma once

#include "generate/effort.h"

#include <nonet/support/random.h>

namespace nonet::detail {

/// A random full grid, or nothing if the board has none or the effort runs out.
/// It does not ask the classic solver, whose choice among several solutions differs between processors.
std::optional<Grid> randomSolution(const GeometryPtr &geometry, Random &random, Effort &effort);

} // namespace nonet::detail

#pragma once

#include "generate/judge.h"
#include "generate/orbits.h"

namespace nonet::detail {

/// Thins a full grid to a puzzle with one solution, keeping each clue without which it would be harder than
/// the judge's level. It goes below `floor` clues only as far as it must to reach that level.
Grid carved(const Grid &solution, const Orbits &orbits, int floor, Judge &judge, Random &random);

} // namespace nonet::detail

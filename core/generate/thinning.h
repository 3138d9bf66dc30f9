#pragma once

#include "generate/orbits.h"

#include <nonet/support/cancel.h>
#include <nonet/support/random.h>

namespace nonet::detail {

/// Takes clues from a puzzle that has one solution, an orbit at a time and in random order, for as long as it
/// keeps one solution and `floor` clues stay within reach.
Grid thinned(Grid puzzle, const Orbits &orbits, int floor, Random &random, const CancelToken &cancel = {});

/// Keeps `clues` random digits of `solution`, whatever that does to the number of solutions.
Grid sampled(const Grid &solution, const Orbits &orbits, int clues, Random &random);

} // namespace nonet::detail

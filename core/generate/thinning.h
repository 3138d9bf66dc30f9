#pragma once

#include "generate/effort.h"
#include "generate/orbits.h"

#include <nonet/support/random.h>

#include <functional>

namespace nonet::detail {

/// Takes clues away, an orbit at a time and in random order, wherever the rest is good and `floor` clues stay
/// within reach.
Grid thinnedWhile(Grid puzzle, const Orbits &orbits, int floor, Random &random,
                  const std::function<bool(const Grid &)> &isGood);

/// Thins a puzzle that has one solution for as long as it keeps one.
Grid thinned(Grid puzzle, const Orbits &orbits, int floor, Random &random, Effort &effort);

/// Keeps `clues` random digits of `solution`, whatever that does to the number of solutions.
Grid sampled(const Grid &solution, const Orbits &orbits, int clues, Random &random);

} // namespace nonet::detail

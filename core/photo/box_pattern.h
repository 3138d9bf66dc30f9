#pragma once

#include "photo/lattice.h"

namespace nonet::photo {

/// By how much every third line outweighs the others, as the logarithm of a ratio of contrasts.
float classicEmphasis(const Lines &lines);
/// That of the direction where it is less.
float classicEmphasis(const Sightings &sightings);
inline constexpr float clearEmphasis = 0.2F;

/// The number of cells between heavy lines, or 0 if there is no such pattern.
int boxPeriod(const Lines &lines);

/// How boldly the lines stand out, all told.
float totalWeight(const Lines &lines);

} // namespace nonet::photo

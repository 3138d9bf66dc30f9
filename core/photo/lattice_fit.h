#pragma once

#include "photo/lattice.h"

namespace nonet::photo {

/// The lattice moved onto the lines that were sighted from it: a flat page in perspective, bent as far as
/// neighbouring sightings agree. Where a line is hidden or broken, its neighbours place it.
Lattice fitted(const Lattice &lattice, const Sightings &sightings);

/// The flat page that most of the lattice's corners lie on. It undoes a corner that was led astray.
Lattice flattened(const Lattice &lattice);

} // namespace nonet::photo

#pragma once

#include "photo/lattice_growth.h"

namespace nonet::photo {

/// Settles a 9x9 lattice, and if it is then rough, tries other starting places. It may come back turned.
Lattice polished(LatticeTracer &tracer, const Lattice &lattice, Ink ink);

} // namespace nonet::photo

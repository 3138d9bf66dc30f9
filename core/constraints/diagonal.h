#pragma once

#include <nonet/board/shape.h>

namespace nonet::detail {

/// The one constraint of its kind that a board can have, with the cells of both long diagonals.
Constraint bothDiagonals(int size);

} // namespace nonet::detail

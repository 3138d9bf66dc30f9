#pragma once

#include <nonet/board/grid.h>

namespace nonet::detail {

/// A hash that shuffled() leaves unchanged. Puzzles whose fingerprints differ are therefore inequivalent.
std::uint64_t fingerprint(const Grid &puzzle);

} // namespace nonet::detail

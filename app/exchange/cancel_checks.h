#pragma once

#include <cstddef>

namespace nonet {

/// In the browser, long work can pause only where it checks for cancellation.
inline constexpr std::size_t bytesBetweenCancelChecks = 4096;

} // namespace nonet

#pragma once

namespace nonet {

/// Long loops over stored data, which cannot be cancelled, call this on each turn. It does nothing, except
/// that a browser sets it so that its jobs pause there, as they do where they ask their CancelToken. Never
/// call it from a function that Qt's own code has called.
inline void (*mayPause)() = [] {};

} // namespace nonet

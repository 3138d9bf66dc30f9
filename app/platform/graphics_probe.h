#pragma once

namespace nonet {

/// Whether the graphics API that Qt Quick would choose can draw here. Qt Quick itself finds out too late to
/// change renderer: it ends the program, or leaves the window blank.
bool graphicsCanStart();

} // namespace nonet

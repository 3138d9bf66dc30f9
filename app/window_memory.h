#pragma once

#include "model/shell/main_window.h"

namespace nonet {

/// The size that the player last gave a desktop's window. It suits one screen, so it is no part of a backup.
WindowSize rememberedSize(const QString &folder);

/// Notes the size as the window closes, if the player has changed it.
void rememberSizeOf(QQuickWindow &window, const QString &folder, const Preferences &preferences);

} // namespace nonet

#pragma once

#include "model/shell/app_model.h"

#include <QQuickWindow>

namespace nonet {

/// From now on, tells the platform when a game is on the screen, when a move has been stored, and of a win.
void reportGameToPage(AppModel &app, QQuickWindow &window);

} // namespace nonet

#pragma once

#include "model/shell/app_model.h"

#include <QQuickWindow>

namespace nonet {

/// Chooses the fonts and the surface format. Call it before any window exists.
void prepareGraphics();

/// Starts loading the interface on another thread, so that createMainWindow() has less to wait for.
void preloadMainWindow(QQmlEngine &engine);

struct WindowSize {
    /// When it is not maximised. An empty one stands for the usual size.
    QSize size;
    bool maximised = false;
};

/// Shows the interface for `app`. Returns nothing, after printing why, if the QML cannot be loaded.
std::unique_ptr<QQuickWindow> createMainWindow(QQmlEngine &engine, AppModel &app, WindowSize wanted = {});

} // namespace nonet

#include "window_memory.h"

#include <QSettings>

namespace nonet {
namespace {

QSettings windowSettings(const QString &folder)
{
    return {folder + "/window.ini", QSettings::IniFormat};
}

} // namespace

WindowSize rememberedSize(const QString &folder)
{
    const QSettings settings = windowSettings(folder);
    return {settings.value("window/size").toSize(), settings.value("window/maximised").toBool()};
}

void rememberSizeOf(QQuickWindow &window, const QString &folder, const Preferences &preferences)
{
    const auto note = [&window, &preferences, folder, first = window.size()] {
        if (!preferences.mayWrite())
            return;
        QSettings settings = windowSettings(folder);
        const bool maximised = window.windowStates().testFlag(Qt::WindowMaximized);
        if (maximised != settings.value("window/maximised").toBool())
            settings.setValue("window/maximised", maximised);
        if (window.windowStates() == Qt::WindowNoState && window.size() != first)
            settings.setValue("window/size", window.size());
    };
    QObject::connect(qGuiApp, &QCoreApplication::aboutToQuit, &window, note);
}

} // namespace nonet

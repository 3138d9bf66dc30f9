#include "window_memory.h"

#include "exchange/files.h"
#include "storage/settings_format.h"

namespace nonet {
namespace {

QString windowFileIn(const QString &folder)
{
    return folder + "/window.ini";
}

} // namespace

WindowSize rememberedSize(const QString &folder)
{
    const QVariantMap values = readSettings(windowFileIn(folder));
    return {{values["window/width"].toInt(), values["window/height"].toInt()},
            values["window/maximised"].toBool()};
}

void rememberSizeOf(QQuickWindow &window, const QString &folder, const Preferences &preferences)
{
    const auto note = [&window, &preferences, folder, first = window.size()] {
        const WindowSize before = rememberedSize(folder);
        const bool isResized = window.windowStates() == Qt::WindowNoState && window.size() != first;
        const QSize size = isResized ? window.size() : before.size;
        const bool maximised = window.windowStates().testFlag(Qt::WindowMaximized);
        const bool isNew = size != before.size || maximised != before.maximised;
        if (isNew && preferences.mayWrite()) {
            writeFile(windowFileIn(folder), settingsText({{"window/width", size.width()},
                                                          {"window/height", size.height()},
                                                          {"window/maximised", maximised}}));
        }
    };
    QObject::connect(qGuiApp, &QCoreApplication::aboutToQuit, &window, note);
}

} // namespace nonet

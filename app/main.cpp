#include "launch_arguments.h"
#include "model/shell/main_window.h"
#include "storage/data_folder.h"

#ifdef NONET_COMMAND_LINE
#include "platform/single_instance.h"
#include "window_memory.h"
#endif

#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(NonetPlugin)

int main(int argc, char *argv[])
{
#ifdef Q_OS_LINUX // Other systems always have a display, and their packages lack this plugin.
    if (nonet::LaunchArguments::wantOnlyText(argc, argv))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const auto application = nonet::createApplication(argc, argv);
    const auto [toOpen, language] = nonet::LaunchArguments::parse(QCoreApplication::arguments());

#ifdef NONET_COMMAND_LINE
    constexpr QChar separator(u'\x1e');
    nonet::SingleInstance instance(nonet::dataFolder());
    if (instance.handOver(toOpen.join(separator)))
        return 0;
#endif

    nonet::prepareGraphics();
    QQmlEngine engine;
    nonet::preloadMainWindow(engine);

    const auto platform = nonet::createPlatform();
    for (const QString &item : toOpen)
        platform->receive(item);
    nonet::AppModel app(nonet::dataFolder(), *platform);
    if (!language.isEmpty())
        app.preferences()->speakForThisRun(language);
    app.start();

    nonet::WindowSize size;
#ifdef NONET_COMMAND_LINE
    size = nonet::rememberedSize(nonet::dataFolder());
#endif
    const auto window = nonet::createMainWindow(engine, app, size);
    if (!window)
        return 1;

#ifdef NONET_COMMAND_LINE
    nonet::rememberSizeOf(*window, nonet::dataFolder(), *app.preferences());
    QObject::connect(&instance, &nonet::SingleInstance::received, window.get(), [&](const QString &message) {
        for (const QString &item : message.split(separator, Qt::SkipEmptyParts))
            platform->receive(item);
        window->setWindowStates(window->windowStates() & ~Qt::WindowMinimized);
        window->raise();
        window->requestActivate();
    });
#endif
    return QCoreApplication::exec();
}

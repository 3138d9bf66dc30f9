#include "platform/platform.h"

#include <QIcon>
#ifdef NONET_WIDGETS
#include <QApplication>
#endif

namespace nonet {

std::unique_ptr<QGuiApplication> createApplication(int &argc, char **argv)
{
    QGuiApplication::setApplicationName(QStringLiteral("Nonet"));
    QGuiApplication::setApplicationVersion(QStringLiteral(NONET_VERSION));
    QGuiApplication::setDesktopFileName(QStringLiteral(NONET_APP_ID));
#ifndef NONET_WIDGETS
    return std::make_unique<QGuiApplication>(argc, argv);
#else
    auto application = std::make_unique<QApplication>(argc, argv);
#ifndef Q_OS_MACOS // where this would replace the bundle's sharper icon
    QGuiApplication::setWindowIcon(QPixmap::fromImage(QImage(QStringLiteral(":/platform/nonet.png"), "PNG")));
#endif
    return application;
#endif
}

} // namespace nonet

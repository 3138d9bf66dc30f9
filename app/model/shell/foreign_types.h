#pragma once

#include "platform/platform.h"
#include "storage/preferences.h"

#include <QQmlEngine>

// These classes know nothing of QML, so they are registered from here.
namespace nonet {

struct PreferencesType {
    Q_GADGET
    QML_FOREIGN(nonet::Preferences)
    QML_NAMED_ELEMENT(Preferences)
    QML_UNCREATABLE("Owned by the application")
};

struct PlatformType {
    Q_GADGET
    QML_FOREIGN(nonet::Platform)
    QML_NAMED_ELEMENT(Platform)
    QML_UNCREATABLE("Owned by the application")
};

} // namespace nonet

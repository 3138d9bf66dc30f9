#include "platform/desktop/portal_colour_scheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QGuiApplication>

namespace nonet {

using namespace Qt::StringLiterals;

namespace {

constexpr auto appearanceGroup = "org.freedesktop.appearance"_L1;
constexpr auto colourSchemeKey = "color-scheme"_L1;

} // namespace

PortalColourScheme::PortalColourScheme()
{
    if (QGuiApplication::platformName() == "offscreen"_L1)
        return;
    const QString service = u"org.freedesktop.portal.Desktop"_s;
    const QString path = u"/org/freedesktop/portal/desktop"_s;
    const QString settings = u"org.freedesktop.portal.Settings"_s;

    QDBusConnection bus = QDBusConnection::sessionBus();
    QDBusMessage read = QDBusMessage::createMethodCall(service, path, settings, u"Read"_s);
    read << QString(appearanceGroup) << QString(colourSchemeKey);
    auto *call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
            readScheme(reply.value());
    });
    // The slot is found by its parameters' names, which Qt may not know yet.
    qRegisterMetaType<QDBusVariant>();
    bus.connect(service, path, settings, u"SettingChanged"_s, this,
                SLOT(readSetting(QString, QString, QDBusVariant)));
}

void PortalColourScheme::readScheme(const QDBusVariant &scheme)
{
    // Read wraps its answer twice, and SettingChanged once.
    QVariant value = scheme.variant();
    if (value.metaType() == QMetaType::fromType<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();

    constexpr uint dark = 1;
    constexpr uint light = 2;
    const uint preference = value.toUInt();
    m_prefersDark =
        preference == dark || preference == light ? std::optional(preference == dark) : std::nullopt;
    emit changed();
}

void PortalColourScheme::readSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group == appearanceGroup && key == colourSchemeKey)
        readScheme(value);
}

} // namespace nonet

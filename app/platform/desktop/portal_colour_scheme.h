#pragma once

#include <QDBusVariant>
#include <QObject>

#include <optional>

namespace nonet {

/// The light or dark preference of a Linux desktop, which Qt reads by itself only from 6.5.
class PortalColourScheme : public QObject
{
    Q_OBJECT

public:
    /// Asks the desktop portal, without waiting for it.
    PortalColourScheme();

    /// Empty until the portal answers, and if the user has no preference.
    std::optional<bool> prefersDark() const { return m_prefersDark; }

signals:
    void changed();

private slots:
    void readSetting(const QString &group, const QString &key, const QDBusVariant &value);

private:
    void readScheme(const QDBusVariant &scheme);

    std::optional<bool> m_prefersDark;
};

} // namespace nonet

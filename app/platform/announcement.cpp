#include "platform/announcement.h"

#include <QAccessible>
#include <QAccessibleObject>
#include <QTimer>
#include <QWindow>

namespace nonet {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void announceIn(QWindow &window, const QString &text)
{
    QAccessibleAnnouncementEvent event(&window, text);
    QAccessible::updateAccessibility(&event);
}

#else

namespace {

/// Older Qt has no announcements and keeps alerts from AT-SPI, but it does pass on a notification's showing.
class AccessibleNotification : public QAccessibleObject
{
public:
    AccessibleNotification(QObject *childOfWindow, QString text)
        : QAccessibleObject(childOfWindow)
        , m_text(std::move(text))
    {}

    QAccessible::Role role() const override { return QAccessible::Notification; }
    QAccessible::State state() const override { return {}; }
    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? m_text : QString();
    }
    QWindow *window() const override { return qobject_cast<QWindow *>(object()->parent()); }
    QAccessibleInterface *parent() const override { return window()->accessibleRoot(); }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }

private:
    QString m_text;
};

} // namespace

void announceIn(QWindow &window, const QString &text)
{
    // Screen readers cache names and read them later, so each text has its own object, which lingers.
    constexpr std::chrono::seconds lifetime{10};
    auto *owner = new QObject(&window);
    QTimer::singleShot(lifetime, owner, &QObject::deleteLater);

    // Qt deletes the interface along with its object.
    QAccessible::registerAccessibleInterface(new AccessibleNotification(owner, text));
    QAccessibleEvent event(owner, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&event);
}

#endif

} // namespace nonet

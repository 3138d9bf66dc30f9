#include "platform/platform.h"

#include "platform/announcement.h"

#include <QDesktopServices>
#include <QFileOpenEvent>
#include <QStyleHints>

#include <utility>

namespace nonet {

using namespace Qt::StringLiterals;

Platform::Platform()
    : Platform(Traits{})
{}

Platform::Platform(Traits traits)
    : m_traits(traits)
{
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        m_foreground = state == Qt::ApplicationActive;
        updateActive();
    });
    qGuiApp->installEventFilter(this);
    QDesktopServices::setUrlHandler(u"nonet"_s, this, "receiveUrl");

#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto followScheme = [this](Qt::ColorScheme scheme) {
        setDarkMode(scheme == Qt::ColorScheme::Dark);
    };
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, followScheme);
    followScheme(QGuiApplication::styleHints()->colorScheme());
#endif
}

Platform::~Platform()
{
    QDesktopServices::unsetUrlHandler(u"nonet"_s);
}

void Platform::attach(QWindow *window)
{
    m_window = window;
    connect(window, &QWindow::visibilityChanged, this, &Platform::updateActive);
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    connect(window, &QWindow::safeAreaMarginsChanged, this, &Platform::setInsets);
    setInsets(window->safeAreaMargins());
#endif
}

void Platform::updateActive()
{
    const bool hidden = m_window && (!m_window->isVisible() || m_window->visibility() == QWindow::Minimized);
    setActive(m_foreground && !hidden);
}

void Platform::setActive(bool active)
{
    if (std::exchange(m_active, active) != active)
        emit activeChanged();
}

void Platform::setDarkMode(bool dark)
{
    if (std::exchange(m_darkMode, dark) != dark)
        emit darkModeChanged();
}

void Platform::setFontScale(qreal scale)
{
    if (scale > 0 && !qFuzzyCompare(std::exchange(m_fontScale, scale), scale))
        emit fontScaleChanged();
}

void Platform::setInsets(const QMarginsF &insets)
{
    if (std::exchange(m_insets, insets) != insets)
        emit insetsChanged();
}

void Platform::receive(const QString &linkOrFileUrl)
{
    // A system may deliver the link that launched Nonet by two routes.
    if (linkOrFileUrl.isEmpty() || m_incoming.contains(linkOrFileUrl))
        return;
    m_incoming.append(linkOrFileUrl);
    emit incoming();
}

void Platform::receiveUrl(const QUrl &url)
{
    receive(url.toString(QUrl::FullyEncoded));
}

QStringList Platform::takeIncoming()
{
    return std::exchange(m_incoming, {});
}

void Platform::announce(const QString &text)
{
    if (m_window && !text.isEmpty())
        announceIn(*m_window, text);
}

bool Platform::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return QObject::eventFilter(watched, event);
    receiveUrl(static_cast<QFileOpenEvent *>(event)->url());
    return true;
}

} // namespace nonet

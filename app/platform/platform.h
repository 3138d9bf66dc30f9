#pragma once

#include <QGuiApplication>
#include <QMarginsF>
#include <QPointer>
#include <QStringList>
#include <QUrl>
#include <QWindow>

#include <functional>
#include <memory>

class QPagedPaintDevice;

namespace nonet {

/// What Nonet needs from the system it runs on. This class does the part that Qt offers everywhere, and
/// createPlatform() adds the rest. The setters are public so that tests can play the system.
class Platform : public QObject
{
    Q_OBJECT
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY activeChanged)
    Q_PROPERTY(bool darkMode READ darkMode WRITE setDarkMode NOTIFY darkModeChanged)
    Q_PROPERTY(qreal fontScale READ fontScale WRITE setFontScale NOTIFY fontScaleChanged)
    Q_PROPERTY(qreal insetLeft READ insetLeft WRITE setInsetLeft NOTIFY insetsChanged)
    Q_PROPERTY(qreal insetTop READ insetTop WRITE setInsetTop NOTIFY insetsChanged)
    Q_PROPERTY(qreal insetRight READ insetRight WRITE setInsetRight NOTIFY insetsChanged)
    Q_PROPERTY(qreal insetBottom READ insetBottom WRITE setInsetBottom NOTIFY insetsChanged)
    Q_PROPERTY(bool phone READ phone CONSTANT)
    Q_PROPERTY(bool canShare READ canShare CONSTANT)
    Q_PROPERTY(bool canPrint READ canPrint CONSTANT)

public:
    struct Traits {
        bool phone = false;
        bool canShare = false;
        bool canPrint = false;
    };

    Platform();
    explicit Platform(Traits traits);
    ~Platform() override;

    bool phone() const { return m_traits.phone; }
    bool canShare() const { return m_traits.canShare; }
    bool canPrint() const { return m_traits.canPrint; }

    /// Follows the main window's visibility and safe area, and makes it the parent of system dialogs.
    void attach(QWindow *window);

    /// False when suspended, hidden or in the background. A phone may then end the process unannounced.
    bool active() const { return m_active; }
    void setActive(bool active);

    bool darkMode() const { return m_darkMode; }
    void setDarkMode(bool dark);

    /// The system's text size; 1 is normal.
    qreal fontScale() const { return m_fontScale; }
    void setFontScale(qreal scale);

    /// The edges of the window that notches and system bars cover.
    qreal insetLeft() const { return m_insets.left(); }
    qreal insetTop() const { return m_insets.top(); }
    qreal insetRight() const { return m_insets.right(); }
    qreal insetBottom() const { return m_insets.bottom(); }
    void setInsets(const QMarginsF &insets);
    void setInsetLeft(qreal inset) { setInsets({inset, insetTop(), insetRight(), insetBottom()}); }
    void setInsetTop(qreal inset) { setInsets({insetLeft(), inset, insetRight(), insetBottom()}); }
    void setInsetRight(qreal inset) { setInsets({insetLeft(), insetTop(), inset, insetBottom()}); }
    void setInsetBottom(qreal inset) { setInsets({insetLeft(), insetTop(), insetRight(), inset}); }

    /// Queues what the system asks Nonet to open: a link, a file: or content: URL, or shared text.
    Q_INVOKABLE void receive(const QString &linkOrFileUrl);
    /// Empties the queue. Call it once at start-up, and on each incoming().
    QStringList takeIncoming();

    /// These show the share sheet, where canShare(). The file must lie in the cache or temporary folder.
    Q_INVOKABLE virtual void shareText(const QString & /*text*/) {}
    Q_INVOKABLE virtual void shareFile(const QString & /*path*/, const QString & /*mimeType*/) {}
    /// A light tap, on devices that have haptics.
    Q_INVOKABLE virtual void vibrate() {}
    /// What Back does on the last page: Android moves Nonet to the background, and other systems stay.
    Q_INVOKABLE virtual void leave() {}
    /// Has a screen reader say `text`.
    Q_INVOKABLE virtual void announce(const QString &text);
    /// Shows a print preview, where canPrint(), which calls `paint` whenever the page set-up changes.
    virtual void print(const std::function<void(QPagedPaintDevice &)> & /*paint*/) {}

signals:
    void activeChanged();
    void darkModeChanged();
    void fontScaleChanged();
    void insetsChanged();
    void incoming();

protected:
    QWindow *window() const { return m_window; }
    bool eventFilter(QObject *watched, QEvent *event) override;
    /// For QDesktopServices::setUrlHandler(), which finds it by name.
    Q_INVOKABLE void receiveUrl(const QUrl &url);

private:
    void updateActive();

    Traits m_traits;
    QPointer<QWindow> m_window;
    bool m_foreground = true;
    bool m_active = true;
    bool m_darkMode = false;
    qreal m_fontScale = 1;
    QMarginsF m_insets;
    QStringList m_incoming;
};

/// The kind of application that this system's dialogs need, with Nonet's name and icon.
std::unique_ptr<QGuiApplication> createApplication(int &argc, char **argv);

/// Call it before the event loop starts, or the link that launched Nonet is missed.
std::unique_ptr<Platform> createPlatform();

} // namespace nonet

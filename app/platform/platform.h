#pragma once

#include "platform/documents.h"
#include "platform/job.h"

#include <QDateTime>
#include <QGuiApplication>
#include <QMarginsF>
#include <QPointer>
#include <QStringList>
#include <QUrl>
#include <QWindow>

#include <functional>
#include <list>
#include <memory>

class QDropEvent;
class QPagedPaintDevice;

namespace nonet {

/// What Nonet needs from the system it runs on. This class does the part that Qt offers everywhere, and
/// createPlatform() adds the rest.
class Platform : public QObject
{
    Q_OBJECT
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(bool darkMode READ darkMode NOTIFY darkModeChanged)
    Q_PROPERTY(qreal fontScale READ fontScale NOTIFY fontScaleChanged)
    Q_PROPERTY(qreal insetLeft READ insetLeft NOTIFY insetsChanged)
    Q_PROPERTY(qreal insetTop READ insetTop NOTIFY insetsChanged)
    Q_PROPERTY(qreal insetRight READ insetRight NOTIFY insetsChanged)
    Q_PROPERTY(qreal insetBottom READ insetBottom NOTIFY insetsChanged)
    Q_PROPERTY(bool canShare READ canShare CONSTANT)
    Q_PROPERTY(bool canPrint READ canPrint CONSTANT)
    Q_PROPERTY(QString ownSite READ ownSite CONSTANT)
    Q_PROPERTY(bool canVibrate READ canVibrate CONSTANT)
    Q_PROPERTY(bool canLeave READ canLeave CONSTANT)
    Q_PROPERTY(bool takesDrops READ takesDrops CONSTANT)
    Q_PROPERTY(bool hasCamera READ hasCamera CONSTANT)
    Q_PROPERTY(bool inBrowser READ inBrowser CONSTANT)

public:
    struct Abilities {
        bool share = false;
        bool print = false;
        bool vibrate = false;
        bool leave = false; ///< The system has a Back that ends on its home screen.
        bool drops = false;
        bool camera = false; ///< The system takes a photo for Nonet, which needs no permission.
        bool browser = false;
        bool embedded = false;       ///< In a frame of someone else's web page.
        bool barsOverWindow = false; ///< The window fills the screen, and the system's bars lie over it.
        bool savesByExport =
            false; ///< The system's picker takes a finished file, and gives no place to write.
    };

    enum class GameEvent { Ready, Move, Won };

    template<typename Answer>
    using Callback = std::function<void(const Answer &)>;

    Platform();
    explicit Platform(Abilities abilities);
    ~Platform() override;

    bool canShare() const { return m_abilities.share; }
    bool canPrint() const { return m_abilities.print; }
    bool canVibrate() const { return m_abilities.vibrate; }
    bool canLeave() const { return m_abilities.leave; }
    bool takesDrops() const { return m_abilities.drops; }
    bool hasCamera() const { return m_abilities.camera; }
    bool inBrowser() const { return m_abilities.browser; }
    bool embedded() const { return m_abilities.embedded; }

    /// In a browser, the address of Nonet's own page, without its query or fragment.
    virtual QString ownSite() const { return {}; }

    /// For the main window, before it is shown.
    Qt::WindowFlags windowFlags() const;
    /// Follows the main window's visibility and safe area, and makes it the parent of system dialogs.
    virtual void attach(QWindow *window);

    /// False when suspended, hidden or in the background. A phone may then end the process unannounced.
    bool active() const { return m_active; }

    /// The system's own choice, as long as the theme is "system".
    bool darkMode() const { return m_darkMode; }
    /// Keeps the icons in the system's bars legible over `theme`, which is the option's value.
    Q_INVOKABLE virtual void matchBarsTo(const QString &theme);

    /// The system's text size; 1 is normal.
    qreal fontScale() const { return m_fontScale; }

    /// The edges of the window that notches and system bars cover.
    qreal insetLeft() const { return m_insets.left(); }
    qreal insetTop() const { return m_insets.top(); }
    qreal insetRight() const { return m_insets.right(); }
    qreal insetBottom() const { return m_insets.bottom(); }

    /// The local date and time, and milliseconds on a clock that never goes backwards.
    virtual QDateTime now() const { return QDateTime::currentDateTime(); }
    virtual qint64 steadyMs() const;
    /// Where each deal and exercise gets its chance from.
    virtual std::uint64_t randomSeed();

    /// Queues what Nonet is asked to open: a text such as a link, or file: or content: URLs, one a line.
    Q_INVOKABLE void receive(const QString &textOrFileUrl);
    /// Empties the queue. Call it once at start-up, and on each incoming().
    QList<Incoming> takeIncoming();

    // These return at once. They call back unless the player cancels, or `asker` has been destroyed.
    virtual void readClipboard(QObject &asker, const Callback<Incoming> &read);
    /// `filters` look like "PDF (*.pdf)".
    virtual void openFile(const QString &title, const QStringList &filters, QObject &asker,
                          const Callback<Incoming> &chosen);
    virtual void saveFile(const QString &title, const OutgoingFile &file, QObject &asker,
                          const Callback<SaveOutcome> &done);

    /// These show the system's picker of pictures and, where hasCamera(), its camera. The picture arrives as
    /// incoming(), perhaps in the next run: a phone may end Nonet meanwhile.
    Q_INVOKABLE virtual void choosePicture();
    Q_INVOKABLE virtual void takePhoto() {}
    /// For openFile().
    static QString pictureFilter();

    /// These show the share sheet, where canShare(). The outcome is empty unless it is a failure.
    Q_INVOKABLE virtual void shareText(const QString & /*text*/) {}
    virtual SaveOutcome shareFile(const OutgoingFile &file);
    /// A light tap, on devices that have haptics.
    Q_INVOKABLE virtual void vibrate() {}
    /// What Back does on the last page: Android moves Nonet to the background, and other systems stay.
    Q_INVOKABLE virtual void leave() {}
    /// How many pages and sheets Back would close. A browser keeps as many entries in its history.
    Q_INVOKABLE virtual void setBackSteps(int /*steps*/) {}
    /// For the web page round Nonet, where inBrowser(). `link` is the game with its progress.
    virtual void reportGame(GameEvent /*event*/, const QString & /*link*/, int /*seconds*/) {}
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
    /// The player pasted by the system's own means, and readClipboard() has it ready.
    void pasted();
    /// Another copy of Nonet has changed the data folder.
    void dataChangedElsewhere();
    /// A browser may get the other languages only after the start.
    void cataloguesArrived();
    /// Something failed, and nobody else is there to say so.
    void problem(const QString &notice);

protected:
    struct FileQuestion {
        QString title;
        QStringList filters;
        QString nameToSave; ///< Empty for a file to open.
    };

    /// Shows the system's dialog and, unless it is cancelled, passes on a local or content: URL.
    virtual void askForFile(const FileQuestion & /*question*/, const Callback<QUrl> & /*chosen*/) {}
    /// Has the player choose where the system copies a file to and, unless they cancel, passes on its name
    /// there.
    virtual void exportLocalFile(const QString & /*path*/, const Callback<QString> & /*exported*/) {}
    /// Shows the share sheet for a file in the temporary folder.
    virtual void shareLocalFile(const QString & /*path*/, const QString & /*mimeType*/) {}

    /// Queues a file that has no URL.
    void receiveFile(const Incoming &file);
    void setForeground(bool foreground);
    void setActive(bool active);
    void setDarkMode(bool dark);
    void setFontScale(qreal scale);
    void setInsets(const QMarginsF &insets);

    QWindow *window() const { return m_window; }
    bool eventFilter(QObject *watched, QEvent *event) override;
    /// For QDesktopServices::setUrlHandler(), which finds it by name.
    Q_INVOKABLE void receiveUrl(const QUrl &url);

private:
    void updateActive();
    bool takeDroppedPicture(QDropEvent &drop);
    void saveByExport(const OutgoingFile &file, const Callback<SaveOutcome> &done);

    Abilities m_abilities;
    QPointer<QWindow> m_window;
    bool m_foreground = true;
    bool m_active = true;
    bool m_darkMode = false;
    qreal m_fontScale = 1;
    QMarginsF m_insets;
    QStringList m_incoming;
    QList<Incoming> m_incomingFiles;
    std::list<Job> m_saves;
};

/// The kind of application that this system's dialogs need, with Nonet's name and icon.
std::unique_ptr<QGuiApplication> createApplication(int &argc, char **argv);

/// Call it before the event loop starts, or the link that launched Nonet is missed.
std::unique_ptr<Platform> createPlatform();

} // namespace nonet

#include "platform/platform.h"

#include "exchange/files.h"
#include "platform/announcement.h"
#include "text/import_text.h"

#include <QClipboard>
#include <QDeadlineTimer>
#include <QDesktopServices>
#include <QDir>
#include <QDropEvent>
#include <QFileOpenEvent>
#include <QMimeData>
#include <QRandomGenerator>
#include <QStyleHints>

#include <utility>

namespace nonet {

using namespace Qt::StringLiterals;

Platform::Platform()
    : Platform(Abilities{})
{}

Platform::Platform(Abilities abilities)
    : m_abilities(abilities)
{
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) { setForeground(state == Qt::ApplicationActive); });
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

Qt::WindowFlags Platform::windowFlags() const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    if (m_abilities.barsOverWindow)
        return Qt::Window | Qt::ExpandedClientAreaHint;
#endif
    return inBrowser() ? Qt::Window | Qt::FramelessWindowHint : Qt::Window;
}

void Platform::matchBarsTo([[maybe_unused]] const QString &theme)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (!m_abilities.barsOverWindow)
        return;
    const auto chosen = theme == u"light" ? Qt::ColorScheme::Light : Qt::ColorScheme::Dark;
    QGuiApplication::styleHints()->setColorScheme(theme == u"system" ? Qt::ColorScheme::Unknown : chosen);
#endif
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

void Platform::setForeground(bool foreground)
{
    m_foreground = foreground;
    updateActive();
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

qint64 Platform::steadyMs() const
{
    return QDeadlineTimer::current(Qt::PreciseTimer).deadline();
}

std::uint64_t Platform::randomSeed()
{
    return QRandomGenerator::system()->generate64();
}

void Platform::receive(const QString &textOrFileUrl)
{
    // A system may deliver the link that launched Nonet by two routes.
    if (textOrFileUrl.isEmpty() || m_incoming.contains(textOrFileUrl))
        return;
    m_incoming.append(textOrFileUrl);
    emit incoming();
}

void Platform::receiveFile(const Incoming &file)
{
    m_incomingFiles += file;
    emit incoming();
}

void Platform::receiveUrl(const QUrl &url)
{
    receive(url.toString(QUrl::FullyEncoded));
}

QList<Incoming> Platform::takeIncoming()
{
    QList<Incoming> items = std::exchange(m_incomingFiles, {});
    QStringList files;
    for (const QString &item : std::exchange(m_incoming, {})) {
        if (isFileUrl(item))
            files += item;
        else
            items += Incoming::ofText(item);
    }
    // As one item, so that several files are refused together and none is passed over.
    if (!files.isEmpty())
        items += Incoming::ofTextOrUrl(files.join(u'\n'));
    return items;
}

void Platform::readClipboard(QObject & /*asker*/, const Callback<Incoming> &read)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (const auto picture = data != nullptr ? Incoming::ofPictureIn(*data) : std::nullopt) {
        read(*picture);
        return;
    }
    // A file manager's Copy gives the file's URL, and as text perhaps only its name.
    const QString urls =
        QUrl::toStringList(data != nullptr ? data->urls() : QList<QUrl>(), QUrl::FullyEncoded).join(u'\n');
    read(Incoming::ofTextOrUrl(isFileUrl(urls) ? urls : QGuiApplication::clipboard()->text()));
}

void Platform::openFile(const QString &title, const QStringList &filters, QObject &asker,
                        const Callback<Incoming> &chosen)
{
    askForFile({title, filters}, [asker = QPointer(&asker), chosen](const QUrl &url) {
        if (asker)
            chosen(Incoming::ofTextOrUrl(url.toString(QUrl::FullyEncoded)));
    });
}

QString Platform::pictureFilter()
{
    // GTK's dialog minds the case, and cameras write capitals.
    return tr("Pictures") + u" (*.jpg *.jpeg *.png *.JPG *.JPEG *.PNG)"_s;
}

void Platform::choosePicture()
{
    const QStringList filters{pictureFilter(), tr("All files (*)")};
    askForFile({tr("Choose a picture"), filters}, [this](const QUrl &url) { receiveUrl(url); });
}

void Platform::saveFile(const QString &title, const OutgoingFile &file, QObject &asker,
                        const Callback<SaveOutcome> &done)
{
    const auto report = [this, asker = QPointer(&asker), done](const SaveOutcome &outcome) {
        if (asker)
            done(outcome);
        else if (outcome.failed)
            emit problem(outcome.message);
    };
    if (m_abilities.savesByExport) {
        saveByExport(file, report);
        return;
    }
    const QString filter = u"%1 (*.%2)"_s.arg(file.kind, QFileInfo(file.name).suffix());
    askForFile({title, {filter}, file.name}, [this, bytes = file.bytes, report](const QUrl &url) {
        const auto write = [url, bytes](const CancelToken &) -> SaveOutcome {
            const QString location = locationOf(url);
            if (const std::optional<FileError> error = writeFile(location, bytes))
                return {ImportText::fileError(*error), true};
            return {tr("Saved as %1")
                        .arg(url.isLocalFile() ? QDir::toNativeSeparators(location)
                                               : QFileInfo(location).fileName())};
        };
        m_saves.remove_if([](const Job &save) { return !save.running(); });
        m_saves.emplace_back().start(write, report);
    });
}

void Platform::saveByExport(const OutgoingFile &file, const Callback<SaveOutcome> &done)
{
    const QString path = QDir::temp().filePath(file.name);
    if (const std::optional<FileError> error = writeFile(path, file.bytes)) {
        done({ImportText::fileError(*error), true});
        return;
    }
    exportLocalFile(path, [path, done](const QString &name) {
        QFile::remove(path);
        done({tr("Saved as %1").arg(name)});
    });
}

SaveOutcome Platform::shareFile(const OutgoingFile &file)
{
    const QString path = QDir::temp().filePath(file.name);
    if (const std::optional<FileError> error = writeFile(path, file.bytes))
        return {ImportText::fileError(*error), true};
    shareLocalFile(path, file.mimeType);
    return {};
}

void Platform::announce(const QString &text)
{
    if (m_window && !text.isEmpty())
        announceIn(*m_window, text);
}

/// QML's DropArea cannot get at a picture's data on every system.
bool Platform::takeDroppedPicture(QDropEvent &drop)
{
    const std::optional<Incoming> picture = Incoming::ofPictureIn(*drop.mimeData());
    if (!picture)
        return false;
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    QDragLeaveEvent leave;
    QCoreApplication::sendEvent(m_window, &leave);
    receiveFile(*picture);
    return true;
}

bool Platform::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Drop && watched == m_window)
        return takeDroppedPicture(*static_cast<QDropEvent *>(event));
    if (event->type() != QEvent::FileOpen)
        return QObject::eventFilter(watched, event);
    receiveUrl(static_cast<QFileOpenEvent *>(event)->url());
    return true;
}

} // namespace nonet

#include "platform/platform.h"

#ifdef NONET_PORTAL
#include "platform/desktop/portal_colour_scheme.h"
#endif

#include <QFileDialog>
#include <QFont>
#include <QPalette>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QScreen>
#include <QStandardPaths>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace nonet {
namespace {

class DesktopPlatform : public Platform
{
public:
    DesktopPlatform()
        : Platform({.print = true, .drops = true})
    {
#ifdef NONET_PORTAL
        connect(&m_portal, &PortalColourScheme::changed, this, &DesktopPlatform::followColours);
#endif
        followColours();
        followFont();
    }

    void print(const std::function<void(QPagedPaintDevice &)> &paint) override
    {
        QPrinter printer(QPrinter::HighResolution);
        printer.setDocName(QGuiApplication::applicationName());
        QPrintPreviewDialog dialog(&printer);
        connect(&dialog, &QPrintPreviewDialog::paintRequested, this,
                [&](QPrinter *target) { paint(*target); });

        const int height = dialog.screen()->availableSize().height() * 4 / 5;
        dialog.resize(height, height);
        // Qt puts Print last and unnamed, where a narrow dialog hides it.
        if (auto *bar = dialog.findChild<QToolBar *>(); bar != nullptr && !bar->actions().isEmpty()) {
            QAction *print = bar->actions().constLast();
            bar->insertAction(bar->actions().constFirst(), print);
            if (auto *button = qobject_cast<QToolButton *>(bar->widgetForAction(print)))
                button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            dialog.resize(std::max(height, bar->sizeHint().width()), height);
        }
        tieToWindow(dialog);
        dialog.exec();
    }

protected:
    void askForFile(const FileQuestion &question, const Callback<QUrl> &chosen) override
    {
        if (m_fileDialog)
            return;
        const bool saving = !question.nameToSave.isEmpty();
        m_fileDialog = std::make_unique<QFileDialog>(nullptr, question.title, startingFolder());
        QFileDialog &dialog = *m_fileDialog;
        dialog.setNameFilters(question.filters);
        dialog.setAcceptMode(saving ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
        dialog.setFileMode(saving ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
        dialog.setSupportedSchemes({QStringLiteral("file")});
        dialog.selectFile(question.nameToSave);
        // The only signal that Qt's own dialog and the platform themes' all send.
        connect(&dialog, &QDialog::accepted, this, [this, &dialog, chosen] {
            const QUrl file = dialog.selectedUrls().value(0);
            m_lastFolder = QFileInfo(file.toLocalFile()).path();
            chosen(file);
        });
        // A hidden dialog would still pop up its completions, and they would take the next click.
        connect(
            &dialog, &QDialog::finished, this, [this] { m_fileDialog.release()->deleteLater(); },
            Qt::SingleShotConnection);
        tieToWindow(dialog);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.show();
        // A theme's dialog would get its suffix after it had asked about overwriting, and for another name.
        if (const bool isQtsOwn = !dialog.testAttribute(Qt::WA_DontShowOnScreen); isQtsOwn)
            dialog.setDefaultSuffix(QFileInfo(question.nameToSave).suffix());
    }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::ApplicationPaletteChange)
            followColours();
        else if (event->type() == QEvent::ApplicationFontChange)
            followFont();
        return Platform::eventFilter(watched, event);
    }

private:
    void tieToWindow(QDialog &dialog) const
    {
        // A widget has no QWindow to give a parent until it is asked for its id.
        dialog.winId();
        dialog.windowHandle()->setTransientParent(window());
    }

    QString startingFolder() const
    {
        const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        for (const QString &folder : {m_lastFolder, documents}) {
            if (QFileInfo(folder).isDir())
                return folder;
        }
        return QDir::homePath();
    }

    /// From Qt 6.5, Platform follows QStyleHints instead.
    void followColours()
    {
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
        const QPalette palette = QGuiApplication::palette();
        bool dark = palette.window().color().lightness() < palette.windowText().color().lightness();
#ifdef NONET_PORTAL
        dark = m_portal.prefersDark().value_or(dark);
#endif
        setDarkMode(dark);
#endif
    }

    /// Desktops differ in their standard font, so only a size above all of those counts as enlarged.
    void followFont()
    {
#ifdef Q_OS_MACOS
        constexpr qreal largestStandardPoints = 13;
#else
        constexpr qreal largestStandardPoints = 12;
#endif
        setFontScale(std::max(1.0, QGuiApplication::font().pointSizeF() / largestStandardPoints));
    }

    std::unique_ptr<QFileDialog> m_fileDialog;
    QString m_lastFolder;
#ifdef NONET_PORTAL
    PortalColourScheme m_portal;
#endif
};

} // namespace

std::unique_ptr<Platform> createPlatform()
{
    return std::make_unique<DesktopPlatform>();
}

} // namespace nonet

#include "harness.h"

#include <QClipboard>
#include <QDir>
#include <QFile>
#include <QtQuickTest/quicktest.h>

namespace nonet::test {
namespace {

void collectVisible(QQuickItem *item, QList<QQuickItem *> &items)
{
    for (QQuickItem *child : item->childItems()) {
        if (child->isVisible()) {
            items += child;
            collectVisible(child, items);
        }
    }
}

QList<QQuickItem *> visibleItems(QQuickItem *scope)
{
    QList<QQuickItem *> items;
    collectVisible(scope, items);
    return items;
}

QQuickItem *enclosing(const QQuickItem *item, const char *className)
{
    QQuickItem *ancestor = item->parentItem();
    while (ancestor != nullptr && !ancestor->inherits(className))
        ancestor = ancestor->parentItem();
    return ancestor;
}

bool isControl(const QQuickItem *item)
{
    return item->inherits("QQuickAbstractButton") || item->inherits("QQuickSlider")
           || item->activeFocusOnTab();
}

/// What is drawn of the item, in the scene: for a text, its letters.
QRectF drawnArea(const QQuickItem *item)
{
    QRectF area({}, item->size());
    if (item->inherits("QQuickText"))
        area.setWidth(std::max(area.width(), item->property("contentWidth").toReal()));
    return item->mapRectToScene(area);
}

/// Where the item may be. Whatever scrolls may lie above or below the window, but not beside it.
QRectF allowedArea(const QQuickItem *item, const QRectF &window)
{
    if (const QQuickItem *button = enclosing(item, "QQuickAbstractButton"))
        return drawnArea(button);
    const QQuickItem *view = enclosing(item, "QQuickFlickable");
    if (view == nullptr || !window.adjusted(-1, -1, 1, 1).contains(drawnArea(view).topLeft()))
        return view == nullptr ? window : window.adjusted(0, -1e6, 0, 1e6);
    return (drawnArea(view) & window.adjusted(0, -1, 0, 1e6)).adjusted(0, -1e6, 0, 1e6);
}

} // namespace

void Harness::quit()
{
    m_window.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_app.reset();
    m_platform.reset();
}

void Harness::launch(const QString &link, bool phone)
{
    quit();
    m_platform = std::make_unique<TestPlatform>(phone);
    m_platform->receive(link);
    m_app = std::make_unique<AppModel>(m_folder->filePath("data"), *m_platform);
    m_app->start();
    m_engine.retranslate();
    m_window = createMainWindow(m_engine, *m_app);
    emit launched();
}

void Harness::reset()
{
    quit();
    m_folder = std::make_unique<QTemporaryDir>();
    emit launched();
}

void Harness::chooseFile(const QUrl &file)
{
    m_platform->chooseFile = [file](const QString &) { return file; };
}

void Harness::chooseAnyFile()
{
    m_platform->chooseFile = [this, opened = 0](const QString &nameToSave) mutable {
        const QStringList names = QDir(m_folder->path()).entryList(QDir::Files) << "missing.txt";
        return fileUrl(nameToSave.isEmpty() ? names[opened++ % names.size()] : nameToSave);
    };
}

void Harness::returnAt(const QDateTime &now)
{
    m_platform->setActive(false);
    m_platform->setNow(now);
    m_platform->setActive(true);
}

void Harness::polish() const
{
    // Wrapped text changes its layout's size, which takes further passes.
    for (int pass = 0; pass < 6; ++pass) {
        for (QQuickItem *item : visibleItems(m_window->contentItem())) {
            if (QQuickTest::qIsPolishScheduled(item))
                item->ensurePolished();
        }
    }
}

QString Harness::digits() const
{
    return QString::fromStdString(m_app->game()->game().digits().toLine('0'));
}

QString Harness::solution() const
{
    return QString::fromStdString(solve(m_app->game()->game().digits()).solution.toLine('0'));
}

QQuickItem *Harness::find(const QString &name, QQuickItem *scope) const
{
    const QList<QQuickItem *> items = visibleItems(scope != nullptr ? scope : m_window->contentItem());
    QQuickItem *found = nullptr;
    for (QQuickItem *item : items) {
        if (item->objectName() == name && (found == nullptr || enclosing(found, "QQuickOverlay") == nullptr))
            found = item;
    }
    return found;
}

QObject *Harness::findObject(const QString &name) const
{
    return m_window->findChild<QObject *>(name);
}

QList<QObject *> Harness::controls() const
{
    QList<QObject *> controls;
    for (QQuickItem *item : visibleItems(m_window->contentItem())) {
        if (item->activeFocusOnTab() && item->isEnabled())
            controls += item;
    }
    return controls;
}

QStringList Harness::layoutFaults() const
{
    const QRectF window = QRectF({}, m_window->size())
                              .adjusted(m_platform->insetLeft(), m_platform->insetTop(),
                                        -m_platform->insetRight(), -m_platform->insetBottom());
    QStringList faults;
    for (const QQuickItem *item : visibleItems(m_window->contentItem())) {
        const QString text = item->property("text").toString();
        const bool isText = item->inherits("QQuickText") && !text.isEmpty();
        const QString name = item->objectName() + " '" + text + "' ";
        if ((isText || isControl(item))
            && !allowedArea(item, window).adjusted(-2, -2, 2, 2).contains(drawnArea(item)))
            faults += name + "sticks out";
        if (item->inherits("QQuickAbstractButton") && text.isEmpty())
            faults += name + "has no name";
    }
    return faults;
}

QUrl Harness::fileUrl(const QString &name) const
{
    return QUrl::fromLocalFile(m_folder->filePath(name));
}

QUrl Harness::writeFile(const QString &name, const QString &content) const
{
    QFile file(m_folder->filePath(name));
    return file.open(QIODevice::WriteOnly) && file.write(content.toUtf8()) >= 0 ? fileUrl(name) : QUrl();
}

QString Harness::readFile(const QString &name) const
{
    QFile file(m_folder->filePath(name));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString Harness::clipboard() const
{
    return QGuiApplication::clipboard()->text();
}

void Harness::setClipboard(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
}

void Harness::screenshot(const QString &name) const
{
    if (qEnvironmentVariableIsSet("NONET_SCREENSHOTS"))
        m_window->grabWindow().save(qEnvironmentVariable("NONET_SCREENSHOTS") + '/' + name + ".png");
}

} // namespace nonet::test

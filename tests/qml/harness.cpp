#include "harness.h"

#include "layout_faults.h"
#include "support/test_data.h"

#include <QClipboard>
#include <QDir>
#include <QFile>
#include <QPainter>
#include <QtQuickTest/quicktest.h>

namespace nonet::test {

void Harness::quit()
{
    releaseJobs();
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

void Harness::holdJobs()
{
    finishJobs();
    const std::shared_future<void> released = m_hold.emplace().get_future().share();
    for (QThreadPool *pool : QCoreApplication::instance()->findChildren<QThreadPool *>()) {
        for (int thread = 0; thread < pool->maxThreadCount(); ++thread)
            pool->start([released] { released.wait(); });
    }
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
    return layoutFaultsIn(m_window->contentItem(), window);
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

QUrl Harness::sample(const QString &name)
{
    return QUrl::fromLocalFile(QString::fromStdString(dataPath(name.toStdString()).string()));
}

QString Harness::clipboard() const
{
    return QGuiApplication::clipboard()->text();
}

void Harness::openReading(const QString &printed, const QString &read, const QString &doubts, int look)
{
    constexpr int side = 40;
    QImage picture(9 * side, 9 * side, QImage::Format_RGB32);
    picture.fill(Qt::lightGray);
    QPainter painter(&picture);
    QFont font;
    font.setPixelSize(side * 2 / 3);
    painter.setFont(font);
    for (int cell = 0; cell < 81; ++cell) {
        const QRect square(cell % 9 * side, cell / 9 * side, side, side);
        painter.drawRect(square);
        painter.drawText(square, Qt::AlignCenter, printed.mid(cell, 1).remove('0'));
    }
    painter.end();
    picture.convertTo(QImage::Format_Grayscale8);

    PictureReading reading;
    reading.givens = *Grid::fromLine(read.toStdString());
    reading.doubts = ReadingNotes::fromText("read::c:" + QString(doubts).replace(' ', '+'))->doubts;
    reading.look = static_cast<GridLook>(look);
    reading.straightened = {
        9 * side, 9 * side, {picture.constBits(), picture.constBits() + picture.sizeInBytes()}};
    m_app->draft()->startFromPicture(reading);
    m_app->showPage("EditorPage");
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

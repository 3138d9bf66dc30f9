#include "explorer.h"

#include "model/board/cell_model.h"

#include <QDirIterator>
#include <QPainter>
#include <QQuickItem>
#include <QQuickPaintedItem>

namespace nonet::test {
namespace {

void forEachShown(QQuickItem *item, const std::function<void(QQuickItem *)> &visit)
{
    for (QQuickItem *child : item->childItems()) {
        if (child->isVisible()) {
            visit(child);
            forEachShown(child, visit);
        }
    }
}

QQuickItem *modalPopupOf(QQuickWindow *window)
{
    QQuickItem *popup = nullptr;
    for (QQuickItem *layer : window->contentItem()->childItems()) {
        for (QQuickItem *item :
             layer->inherits("QQuickOverlay") ? layer->childItems() : QList<QQuickItem *>()) {
            if (item->isVisible() && item->parent() != nullptr && item->parent()->property("modal").toBool())
                popup = item;
        }
    }
    return popup;
}

bool isInk(const QImage &picture, int x, int y)
{
    const int paper = qGray(picture.pixel(picture.width() / 6, picture.height() / 2));
    return std::abs(qGray(picture.pixel(x, y)) - paper) > 64;
}

} // namespace

QList<QObject *> Explorer::targets(QQuickWindow *window)
{
    QQuickItem *popup = modalPopupOf(window);
    QList<QObject *> found;
    forEachShown(popup != nullptr ? popup : window->contentItem(), [&found](QQuickItem *item) {
        const bool listens = item->acceptedMouseButtons() != Qt::NoButton && !item->inherits("QQuickText");
        if (item->isEnabled() && !item->size().isEmpty() && (listens || item->activeFocusOnTab()))
            found += item;
    });
    return found;
}

bool Explorer::hasPopup(QQuickWindow *window)
{
    return modalPopupOf(window) != nullptr;
}

QStringList Explorer::shortcuts(QQuickWindow *window)
{
    QStringList sequences;
    for (const QObject *object : window->findChildren<QObject *>()) {
        if (object->inherits("QQuickShortcut"))
            sequences += object->property("sequences").toStringList();
        else if (object->inherits("QQuickAction"))
            sequences += object->property("keys").toStringList();
    }
    sequences.removeDuplicates();
    return sequences;
}

QStringList Explorer::texts(QQuickWindow *window)
{
    QStringList shown;
    forEachShown(window->contentItem(), [&shown](const QQuickItem *item) {
        for (const char *name : {"text", "description", "tip"})
            shown += item->property(name).toString();
    });
    shown.removeDuplicates();
    shown.sort();
    return shown;
}

QStringList Explorer::pages()
{
    QStringList names;
    for (QDirIterator files(":/qt/qml/Nonet", {"*Page.qml", "*Place.qml"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (file.dir().dirName() != "controls")
            names += file.baseName();
    }
    names.removeOne("PlayPage");
    return names;
}

QRectF Explorer::paintedIn(QQuickItem *item, const QRectF &area)
{
    QImage image(item->size().toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    qobject_cast<QQuickPaintedItem *>(item)->paint(&painter);
    painter.end();
    const QRect pixels = area.toRect();
    QRect bounds;
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            if (constexpr int faint = 30; qAlpha(image.pixel(x, y)) > faint)
                bounds |= QRect(x, y, 1, 1);
        }
    }
    return bounds;
}

QStringList Explorer::captions(QObject *cells)
{
    QStringList texts;
    for (const Ornament &ornament : qobject_cast<CellModel *>(cells)->drawing().ornaments) {
        if (const auto *outline = std::get_if<Outline>(&ornament))
            texts += QString::number(outline->cells.first()) + ':' + QString::fromStdString(outline->caption);
    }
    return texts;
}

QImage Explorer::picture(QQuickItem *item)
{
    return item->window()->grabWindow().copy(item->mapRectToScene(item->boundingRect()).toRect());
}

int Explorer::inkDifference(const QImage &first, const QImage &second)
{
    int differing = 0;
    for (int y = 0; y < std::min(first.height(), second.height()); ++y) {
        for (int x = 0; x < std::min(first.width(), second.width()); ++x)
            differing += isInk(first, x, y) != isInk(second, x, y) ? 1 : 0;
    }
    return differing;
}

bool Explorer::isAnimated(QQuickItem *item)
{
    return std::ranges::any_of(item->children(), [](const QObject *child) {
        return child->inherits("QQuickAbstractAnimation") && child->property("running").toBool();
    });
}

int Explorer::setting(const QString &variable, int usual)
{
    bool isSet = false;
    const int value = qEnvironmentVariableIntValue(qPrintable(variable), &isSet);
    return isSet ? value : usual;
}

} // namespace nonet::test

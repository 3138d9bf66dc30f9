#include "layout_faults.h"

#include <QQmlProperty>

namespace nonet::test {
namespace {

/// A list makes rows ahead of need, in spare time. Until it places one, that row is visible but not drawn.
bool isUnplacedRow(const QQuickItem *item)
{
    QQuickItem *view = item->parentItem()->parentItem();
    const QVariant index = item->property("index");
    if (view == nullptr || !view->inherits("QQuickItemView") || !index.isValid())
        return false;
    QQuickItem *placed = nullptr;
    QMetaObject::invokeMethod(view, "itemAtIndex", Q_RETURN_ARG(QQuickItem *, placed),
                              Q_ARG(int, index.toInt()));
    return placed != item;
}

void collectVisible(QQuickItem *item, QList<QQuickItem *> &items)
{
    for (QQuickItem *child : item->childItems()) {
        if (child->isVisible() && !isUnplacedRow(child)) {
            items += child;
            collectVisible(child, items);
        }
    }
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

bool showsText(const QQuickItem *item)
{
    return item->inherits("QQuickText") && !item->property("text").toString().isEmpty();
}

qreal marginOf(QQuickItem *item, const QString &name)
{
    return QQmlProperty::read(item, name, qmlContext(item)).toReal();
}

/// How much of the item's height is in use: for a text, its lines, and for a layout, its tallest content.
qreal filledHeight(const QQuickItem *item)
{
    if (item->inherits("QQuickText"))
        return item->property("contentHeight").toReal();
    if (!item->inherits("QQuickLayout"))
        return item->height();
    qreal top = item->height();
    qreal bottom = 0;
    for (QQuickItem *child : item->childItems()) {
        if (child->isVisible() && child->height() > 0) {
            top = std::min(top, child->y() - marginOf(child, "Layout.topMargin"));
            bottom =
                std::max(bottom, child->y() + filledHeight(child) + marginOf(child, "Layout.bottomMargin"));
        }
    }
    return bottom - top;
}

/// Whatever scrolls has room for any height, so only its content can tell that a row is too tall. A grid's
/// tiles are exempt: they all have one height.
bool isStretched(const QQuickItem *item)
{
    constexpr int mostSlack = 30;
    return item->inherits("QQuickLayout") && item->height() > mostSlack
           && item->height() > filledHeight(item) + mostSlack;
}

QRectF linesOf(const QQuickItem *text)
{
    const qreal width = text->property("contentWidth").toReal();
    const int alignment = text->property("effectiveHorizontalAlignment").toInt();
    const qreal share = alignment == Qt::AlignRight ? 1 : alignment == Qt::AlignHCenter ? 0.5 : 0;
    return text->mapRectToScene({(text->width() - width) * share, 0, width, filledHeight(text)})
        .adjusted(3, 3, -3, -3);
}

/// Texts that a layout has placed, by the view that scrolls them.
void addOverlaps(const QMultiHash<const QQuickItem *, const QQuickItem *> &texts, QStringList &faults)
{
    for (auto one = texts.begin(); one != texts.end(); ++one) {
        const QRectF lines = linesOf(*one);
        for (auto other = std::next(one); other != texts.end() && other.key() == one.key(); ++other) {
            if (lines.intersects(linesOf(*other)))
                faults += "'" + (*one)->property("text").toString() + "' overlaps '"
                          + (*other)->property("text").toString() + "'";
        }
    }
}

} // namespace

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

QStringList layoutFaultsIn(QQuickItem *root, const QRectF &window)
{
    QStringList faults;
    QMultiHash<const QQuickItem *, const QQuickItem *> scrolledTexts;
    for (const QQuickItem *item : visibleItems(root)) {
        const QString text = item->property("text").toString();
        const QString name = item->objectName() + " '" + text + "' ";
        if ((showsText(item) || isControl(item))
            && !allowedArea(item, window).adjusted(-2, -2, 2, 2).contains(drawnArea(item)))
            faults += name + "sticks out";
        if (item->inherits("QQuickAbstractButton") && text.isEmpty())
            faults += name + "has no name";
        const QQuickItem *view = enclosing(item, "QQuickFlickable");
        if (view != nullptr && !view->inherits("QQuickGridView") && isStretched(item))
            faults += QString("%1 is %2 high for %3")
                          .arg(item->metaObject()->className())
                          .arg(item->height())
                          .arg(filledHeight(item));
        if (view != nullptr && showsText(item) && item->parentItem()->inherits("QQuickLayout"))
            scrolledTexts.insert(view, item);
    }
    addOverlaps(scrolledTexts, faults);
    return faults;
}

} // namespace nonet::test

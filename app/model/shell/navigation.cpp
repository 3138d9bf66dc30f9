#include "model/shell/navigation.h"

#include <QDirIterator>
#include <QQuickWindow>

namespace nonet {
namespace {

void collectControls(QQuickItem *item, QList<QQuickItem *> &controls)
{
    for (QQuickItem *child : item->childItems()) {
        if (!child->isVisible() || !child->isEnabled())
            continue;
        if (child->activeFocusOnTab())
            controls += child;
        collectControls(child, controls);
    }
}

/// The item's place in the scene, turned so that the arrow points towards greater x.
QRectF placeFacing(const QQuickItem *item, int key)
{
    const qreal angle = key == Qt::Key_Right ? 0 : key == Qt::Key_Up ? 90 : key == Qt::Key_Left ? 180 : 270;
    return QTransform().rotate(angle).mapRect(item->mapRectToScene(QRectF({}, item->size())));
}

class BackFilter : public QObject
{
public:
    BackFilter(QWindow *window, bool closingIsBack)
        : QObject(window)
        , m_closingIsBack(closingIsBack)
    {
        window->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *window, QEvent *event) override
    {
        const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
        const bool isBackKey = isKey && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Back;
        // Android may report Back as a request to close the window.
        const bool isBackGesture = m_closingIsBack && event->type() == QEvent::Close && event->spontaneous();
        if (!isBackKey && !isBackGesture)
            return false;
        event->setAccepted(isBackKey);
        if (event->type() != QEvent::KeyRelease) {
            QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, Qt::NoModifier);
            QCoreApplication::sendEvent(window, &escape);
        }
        return true;
    }

private:
    bool m_closingIsBack;
};

} // namespace

QString Navigation::pageSource(const QString &name)
{
    return "qrc"
           + QDirIterator(":/qt/qml/Nonet", {name + ".qml"}, QDir::Files, QDirIterator::Subdirectories)
                 .next();
}

int Navigation::digitForKey(int key, int modifiers, int size)
{
    if (key >= Qt::Key_A && key - Qt::Key_A + 10 <= size && (modifiers & Qt::ControlModifier) == 0)
        return key - Qt::Key_A + 10;
    if (key >= Qt::Key_0 && key <= Qt::Key_9)
        return key - Qt::Key_0;
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        return 0;
    // Apple's keyboards have no Num Lock, and mark their ordinary arrows as number-pad keys.
#ifndef Q_OS_DARWIN
    static const QList<int> withoutNumLock{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down,  Qt::Key_PageDown,
                                           Qt::Key_Left,   Qt::Key_Clear, Qt::Key_Right, Qt::Key_Home,
                                           Qt::Key_Up,     Qt::Key_PageUp};
    if ((modifiers & Qt::KeypadModifier) != 0)
        return static_cast<int>(withoutNumLock.indexOf(key));
#else
    Q_UNUSED(modifiers)
#endif
    return -1;
}

bool Navigation::isConfirmKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Select || key == Qt::Key_Space;
}

QString Navigation::nativeName(const QString &shortcut)
{
    return QKeySequence(shortcut).toString(QKeySequence::NativeText);
}

bool Navigation::moveFocus(QQuickItem *scope, int key)
{
    if (key != Qt::Key_Left && key != Qt::Key_Right && key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    QList<QQuickItem *> controls;
    collectControls(scope, controls);
    QQuickItem *current = scope->window()->activeFocusItem();
    while (current != nullptr && !controls.contains(current))
        current = current->parentItem();
    if (current == nullptr)
        return focusFirst(scope, true);

    const QRectF from = placeFacing(current, key);
    QQuickItem *nearest = nullptr;
    qreal lowestCost = std::numeric_limits<qreal>::max();
    for (QQuickItem *control : std::as_const(controls)) {
        const QRectF to = placeFacing(control, key);
        const qreal ahead = to.left() - from.right();
        const qreal aside = std::max({0.0, to.top() - from.bottom() + 1, from.top() - to.bottom() + 1});
        // Sideways, stay in the row. Up and down, prefer the next row to a far control in the same column.
        const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
        const qreal cost =
            ahead + aside * (sideways ? 8 : 0.1) + std::abs(to.center().y() - from.center().y()) / 100;
        if (ahead > -2 && cost < lowestCost) {
            lowestCost = cost;
            nearest = control;
        }
    }
    if (nearest != nullptr)
        nearest->forceActiveFocus(Qt::TabFocusReason);
    return nearest != nullptr;
}

bool Navigation::focusFirst(QQuickItem *scope, bool visibly)
{
    QList<QQuickItem *> controls;
    collectControls(scope, controls);
    if (!controls.isEmpty())
        controls.first()->forceActiveFocus(visibly ? Qt::TabFocusReason : Qt::OtherFocusReason);
    return !controls.isEmpty();
}

bool Navigation::isInPopup(QQuickItem *item)
{
    return item != nullptr && (item->inherits("QQuickOverlay") || isInPopup(item->parentItem()));
}

bool Navigation::contains(QQuickItem *scope, QQuickItem *item)
{
    return item != nullptr && scope->isAncestorOf(item);
}

void Navigation::treatBackAsEscape(QWindow *window, bool closingIsBack)
{
    new BackFilter(window, closingIsBack);
}

} // namespace nonet

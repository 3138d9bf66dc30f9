#pragma once

#include <QQmlEngine>
#include <QQuickItem>

namespace nonet {

/// Where pages are, and what keys mean, so that a keyboard, a remote or a gamepad can do everything.
/// It holds no state.
class Navigation : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// The QML file of a page such as "SharePage", in whichever feature's folder it lies.
    Q_INVOKABLE static QString pageSource(const QString &name);

    /// 1 to 9 for a digit, on the number pad with Num Lock on or off too; 10 and up for the letters that a
    /// board of `size` has; 0 to erase; otherwise -1.
    Q_INVOKABLE static int digitForKey(int key, int modifiers, int size = 9);
    /// Enter, Space, or a remote's OK.
    Q_INVOKABLE static bool isConfirmKey(int key);
    /// A shortcut such as "Ctrl+Z", as this system writes it.
    Q_INVOKABLE static QString nativeName(const QString &shortcut);

    /// For an arrow key, focuses the nearest control that way within `scope`, and says whether there was one.
    Q_INVOKABLE static bool moveFocus(QQuickItem *scope, int key);
    /// Focuses the first control within `scope`; `visibly` draws its focus ring.
    Q_INVOKABLE static bool focusFirst(QQuickItem *scope, bool visibly);
    Q_INVOKABLE static bool isInPopup(QQuickItem *item);
    Q_INVOKABLE static bool contains(QQuickItem *scope, QQuickItem *item);

    /// Makes Back, in each form that a system sends it, reach `window` as Escape.
    Q_INVOKABLE static void treatBackAsEscape(QWindow *window, bool closingIsBack);
};

} // namespace nonet

#pragma once

#include <QQuickWindow>
#include <QTimer>

namespace nonet {

/// Describes the window's accessible items to the page, which keeps an element for each: a canvas tells a
/// screen reader nothing, and takes no typing from an on-screen keyboard.
class AccessibleMirror : public QObject
{
public:
    /// Before any control is made: those that exist by then forget that they are checked.
    static void prepare();
    explicit AccessibleMirror(QQuickWindow &window);

    /// Does to the item what was done to its element: "press", "focus" or "type".
    static void act(unsigned id, const QString &action, const QString &text);

private:
    void send();

    QQuickWindow &m_window;
    QTimer m_settling;
    QByteArray m_sent;
};

} // namespace nonet

#pragma once

#include <QQuickWindow>

namespace nonet::test {

/// Finds out what a window offers, for tests that know no names. Quick Tests know it as `explorer`.
class Explorer : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Whatever takes a tap or the focus: within the popup, if one is open.
    Q_INVOKABLE static QList<QObject *> targets(QQuickWindow *window);
    Q_INVOKABLE static bool hasPopup(QQuickWindow *window);
    /// Every key sequence that the window has a shortcut for.
    Q_INVOKABLE static QStringList shortcuts(QQuickWindow *window);
    /// Every text that is shown or given to a screen reader, sorted.
    Q_INVOKABLE static QStringList texts(QQuickWindow *window);
    /// The names of the pages that open over the board.
    Q_INVOKABLE static QStringList pages();
    /// How many pixels are ink in one picture and paper in the other, with all colour taken out.
    Q_INVOKABLE static int inkDifference(const QImage &first, const QImage &second);
    Q_INVOKABLE static QImage picture(QQuickItem *item);
    /// The bounds of what a painted item draws within `area`.
    Q_INVOKABLE static QRectF paintedIn(QQuickItem *item, const QRectF &area);
    /// "CELL:CAPTION" for each outline of a CellModel's drawing.
    Q_INVOKABLE static QStringList captions(QObject *cells);
    Q_INVOKABLE static bool isAnimated(QQuickItem *item);
    /// A whole number from the environment.
    Q_INVOKABLE static int setting(const QString &variable, int usual);
};

} // namespace nonet::test

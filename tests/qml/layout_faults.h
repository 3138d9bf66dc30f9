#pragma once

#include <QQuickItem>

namespace nonet::test {

QList<QQuickItem *> visibleItems(QQuickItem *scope);
QQuickItem *enclosing(const QQuickItem *item, const char *className);

/// What is wrong with the layout below `root`: controls and texts that stick out of `window` or of their
/// control, controls without a name and, in whatever scrolls, texts that overlap and rows far taller than
/// their content.
QStringList layoutFaultsIn(QQuickItem *root, const QRectF &window);

} // namespace nonet::test

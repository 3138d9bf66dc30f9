#pragma once

class QString;
class QWindow;

namespace nonet {

/// Has a screen reader say `text`, without moving its focus.
void announceIn(QWindow &window, const QString &text);

} // namespace nonet

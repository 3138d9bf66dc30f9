#pragma once

#include <QList>
#include <QRectF>

namespace nonet {

/// Pages are laid out in tenths of a millimetre.
inline constexpr int pageUnitsPerInch = 254;

/// Where one board and its caption go.
struct BoardPlace {
    QRectF board;
    QRectF caption;
    bool captionBeside = false; ///< Or else above.
};

/// `count` places in reading order, in whichever arrangement makes the boards largest.
/// A caption is `captionSize` deep; it goes beside its board only if `mayGoBeside`. Below each board,
/// `footSize` is left free.
QList<BoardPlace> planPage(const QRectF &area, int count, qreal captionSize, bool mayGoBeside,
                           qreal footSize = 0);

} // namespace nonet

#include "print/page_plan.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr qreal boardGap = 80;
constexpr qreal captionGapShare = 0.16; // The quiet zone of a QR code as large as the caption.

struct Arrangement {
    int columns = 1;
    int rows = 1;
    bool beside = false;
    qreal side = 0; ///< Of a board.
};

QSizeF captionRoom(bool beside, qreal captionSize)
{
    const qreal depth = captionSize * (1 + captionGapShare);
    return beside ? QSizeF(depth, 0) : QSizeF(0, depth);
}

Arrangement roomiestArrangement(QSizeF area, int count, qreal captionSize, bool mayGoBeside, qreal footSize)
{
    Arrangement best;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const QSizeF slot((area.width() + boardGap) / columns - boardGap,
                          (area.height() + boardGap) / rows - boardGap - footSize);
        for (const bool beside : {false, mayGoBeside}) {
            const QSizeF room = slot - captionRoom(beside, captionSize);
            if (const qreal side = std::min(room.width(), room.height()); side > best.side)
                best = {columns, rows, beside, side};
        }
    }
    return best;
}

/// Where the `index`th of `count` blocks starts. They reach both ends unless that would leave them far apart.
qreal blockOffset(qreal length, qreal block, int count, int index)
{
    const qreal spare = length - count * block;
    const qreal gap = count == 1 ? 0 : std::min(spare / (count - 1), 2 * boardGap);
    return (spare - gap * (count - 1)) / 2 + index * (block + gap);
}

} // namespace

QList<BoardPlace> planPage(const QRectF &area, int count, qreal captionSize, bool mayGoBeside, qreal footSize)
{
    const auto [columns, rows, beside, side] =
        roomiestArrangement(area.size(), count, captionSize, mayGoBeside, footSize);
    const QSizeF room = captionRoom(beside, captionSize);
    const QSizeF block = QSizeF(side, side + footSize) + room;
    QList<BoardPlace> places;
    for (int index = 0; index < count; ++index) {
        const qreal left = area.left() + blockOffset(area.width(), block.width(), columns, index % columns);
        const qreal top = area.top() + blockOffset(area.height(), block.height(), rows, index / columns);
        const QRectF caption = beside ? QRectF(left + block.width() - captionSize, top, captionSize, side)
                                      : QRectF(left, top, side, captionSize);
        places.append({QRectF(left, top + room.height(), side, side), caption, beside});
    }
    return places;
}

} // namespace nonet

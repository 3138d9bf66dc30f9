#include "model/editor/kept_picture.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>
#include <array>

namespace nonet {
namespace {

constexpr int keptPictureSide = 9 * 56;
constexpr int keptGreys = 16;

/// The grey that `percent` of the pixels in `part` are darker than.
int greyAtPercentile(const QImage &picture, const QRect &part, int percent)
{
    std::array<int, 256> counts{};
    for (int row = part.top(); row <= part.bottom(); ++row) {
        for (const uchar grey : std::span(picture.constScanLine(row) + part.left(), part.width()))
            ++counts[grey];
    }
    int grey = 0;
    for (int seen = counts[grey]; seen <= part.width() * part.height() * percent / 100;)
        seen += counts[++grey];
    return grey;
}

QImage greyAtSide(const QImage &picture, int side)
{
    return picture.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_Grayscale8);
}

/// Takes away shadows. The paper is measured over a box's worth of cells, so that shaded cells stay shaded.
void evenOutLight(QImage &picture)
{
    const int side = picture.width();
    QImage paper(9, 9, QImage::Format_Grayscale8);
    for (int row = 0; row < 9; ++row) {
        for (int column = 0; column < 9; ++column) {
            const QRect around((column - 1) * side / 9, (row - 1) * side / 9, side / 3, side / 3);
            paper.scanLine(row)[column] =
                static_cast<uchar>(greyAtPercentile(picture, around & picture.rect(), 80));
        }
    }
    paper = greyAtSide(paper, side);
    for (int row = 0; row < side; ++row) {
        const uchar *white = paper.constScanLine(row);
        for (uchar &grey : std::span(picture.scanLine(row), side))
            grey = static_cast<uchar>(std::min(255, grey * 255 / std::max<int>(1, *white++)));
    }
}

} // namespace

QByteArray packPicture(const GreyImage &straightened)
{
    if (straightened.width < 9 || straightened.height < 9)
        return {};
    const int side = std::min(keptPictureSide, straightened.width);
    QImage picture = greyAtSide(QImage(straightened.pixels.data(), straightened.width, straightened.height,
                                       straightened.width, QImage::Format_Grayscale8),
                                side);
    const auto greyAt = [&picture](int percent) {
        return greyAtPercentile(picture, picture.rect(), percent);
    };
    // A dark screenshot has no paper, and no shadows.
    if (3 * greyAt(50) > 2 * greyAt(1) + greyAt(99))
        evenOutLight(picture);
    // Newsprint in a dim room is grey on grey. Few greys also make a small file.
    const int darkest = greyAt(1);
    const int range = std::max(1, greyAt(99) - darkest);
    for (int row = 0; row < side; ++row) {
        for (uchar &grey : std::span(picture.scanLine(row), side)) {
            const int level = (grey - darkest) * keptGreys / range;
            grey = static_cast<uchar>(std::clamp(level, 0, keptGreys - 1) * 255 / (keptGreys - 1));
        }
    }
    QBuffer packed;
    picture.save(&packed, "PNG");
    return packed.data();
}

QImage unpackPicture(const QByteArray &packed)
{
    QBuffer buffer;
    buffer.setData(packed);
    QImageReader reader(&buffer, "PNG");
    const QSize size = packed.isEmpty() ? QSize() : reader.size();
    return size.isValid() && size.width() == size.height() && size.width() <= keptPictureSide ? reader.read()
                                                                                              : QImage();
}

} // namespace nonet

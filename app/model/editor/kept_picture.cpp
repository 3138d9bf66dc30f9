#include "model/editor/kept_picture.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>
#include <array>

namespace nonet {
namespace {

constexpr int keptPictureSide = 9 * 56;
constexpr int keptGreys = 16;

/// The greys of the ink and of the paper, whichever is darker first. A few pixels lie beyond each.
std::pair<int, int> greyRangeOf(const GreyImage &picture)
{
    std::array<std::size_t, 256> counts{};
    for (const std::uint8_t grey : picture.pixels)
        ++counts[grey];
    const std::size_t ignored = picture.pixels.size() / 100;
    int darkest = 0;
    for (std::size_t seen = counts[darkest]; seen <= ignored;)
        seen += counts[++darkest];
    int lightest = 255;
    for (std::size_t seen = counts[lightest]; seen <= ignored;)
        seen += counts[--lightest];
    return {darkest, std::max(lightest, darkest + 1)};
}

} // namespace

QByteArray packPicture(const GreyImage &straightened)
{
    if (straightened.pixels.empty())
        return {};
    const int side = std::min(keptPictureSide, straightened.width);
    QImage picture = QImage(straightened.pixels.data(), straightened.width, straightened.height,
                            straightened.width, QImage::Format_Grayscale8)
                         .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                         .convertToFormat(QImage::Format_Grayscale8);
    // Newsprint in a dim room is grey on grey. Few greys also make a small file.
    const auto [darkest, lightest] = greyRangeOf(straightened);
    for (int row = 0; row < side; ++row) {
        for (uchar &grey : std::span(picture.scanLine(row), side)) {
            const int level = (grey - darkest) * keptGreys / (lightest - darkest);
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

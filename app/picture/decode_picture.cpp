#include "picture/decode_picture.h"

#include <QBuffer>
#include <QImageReader>

namespace nonet {
namespace {

/// Qt's own conversion ignores transparency, and goes through a colour space at many times the cost.
GreyImage greyOverWhite(const QImage &image)
{
    GreyImage grey{image.width(), image.height()};
    grey.pixels.resize(static_cast<std::size_t>(grey.width) * grey.height);
    const bool isGrey = image.format() == QImage::Format_Grayscale8;
    const bool isReady = isGrey || image.format() == QImage::Format_RGB32;
    const QImage source = isReady ? image : image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    auto out = grey.pixels.begin();
    for (int y = 0; y < grey.height; ++y) {
        const uchar *row = source.constScanLine(y);
        const auto *colours = reinterpret_cast<const QRgb *>(row);
        out = isGrey
                  ? std::copy_n(row, grey.width, out)
                  : std::transform(colours, colours + grey.width, out, [](QRgb colour) {
                        const int luma = (77 * qRed(colour) + 150 * qGreen(colour) + 29 * qBlue(colour)) >> 8;
                        return static_cast<std::uint8_t>(luma + 255 - qAlpha(colour));
                    });
    }
    return grey;
}

} // namespace

Result<GreyImage, DecodeFault> decodePicture(const QByteArray &bytes)
{
    const auto header = checkPicture(bytes);
    if (!header)
        return header.error();
    // The largest picture that passes, at four bytes a pixel. Older Qts allow less by default.
    [[maybe_unused]] static const bool allowed = (QImageReader::setAllocationLimit(maxMegapixels * 4), true);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, header->format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    // Only a JPEG is cheaper to decode at a smaller size.
    if (header->format == "jpeg")
        reader.setScaledSize(sizeToRead(header->size));
    return reducePicture(reader.read());
}

Result<GreyImage, DecodeFault> reducePicture(QImage image)
{
    if (const std::optional<DecodeFault> fault = sizeFault(image.size()))
        return *fault;
    if (const QSize size = sizeToRead(image.size()); size != image.size()) {
        // In place where it can be. Scaling would make a copy.
        image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
        image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return greyOverWhite(image);
}

} // namespace nonet

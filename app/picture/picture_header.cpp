#include "picture/picture_header.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>
#include <array>

namespace nonet {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view format;
    std::string_view start; ///< A question mark stands for any byte.
};

constexpr std::array signatures{
    Signature{"JPEG", "\xFF\xD8\xFF"},
    Signature{"PNG", "\x89PNG\r\n\x1A\n"},
    Signature{"GIF", "GIF87a"},
    Signature{"GIF", "GIF89a"},
    Signature{"WebP", "RIFF????WEBP"},
    Signature{"HEIC", "\0???ftyphe"sv},
    Signature{"HEIC", "\0???ftypmif1"sv},
    Signature{"AVIF", "\0???ftypavi"sv},
    Signature{"TIFF", "II*\0"sv},
    Signature{"TIFF", "MM\0*"sv},
    Signature{"BMP", "BM????\0\0\0\0"sv},
    Signature{"JPEG XL", "\xFF\x0A"},
    Signature{"JPEG XL", "\0\0\0\x0CJXL "sv},
};

std::string_view pictureFormatOf(QByteArrayView bytes)
{
    const auto fits = [](char wanted, char found) { return wanted == '?' || wanted == found; };
    for (const auto &[format, start] : signatures) {
        if (bytes.size() >= std::ssize(start) && std::equal(start.begin(), start.end(), bytes.begin(), fits))
            return format;
    }
    return {};
}

/// Qt would paint the missing part grey, and report success.
bool isCutShortJpeg(QByteArrayView bytes)
{
    // A thumbnail has an end marker of its own, and the film clip that a phone appends may hold any marker.
    constexpr qsizetype pastAnyThumbnail = 1 << 17;
    return bytes.lastIndexOf("\xFF\xD9") < std::min(bytes.lastIndexOf("\xFF\xDA"), pastAnyThumbnail);
}

/// A scan may take a few bytes and still go over every pixel, and Qt's decoder cannot be stopped midway.
/// A progressive JPEG has about ten. The null that follows the marker keeps a film clip's bytes out of the
/// count.
bool hasEndlessScans(QByteArrayView jpeg)
{
    constexpr qsizetype mostScans = 200;
    return jpeg.count(QByteArrayView("\xFF\xDA\0"sv)) > mostScans;
}

} // namespace

bool isPicture(QByteArrayView start)
{
    return !pictureFormatOf(start).empty();
}

std::optional<DecodeFault> formatFault(QByteArrayView bytes)
{
    const std::string_view format = pictureFormatOf(bytes);
    if (format.empty() || (format == "JPEG" && (isCutShortJpeg(bytes) || hasEndlessScans(bytes)))
        || (format == "PNG" && !bytes.contains("IEND")))
        return DecodeFault{};
    if (format != "JPEG" && format != "PNG")
        return DecodeFault{DecodeProblem::Unsupported, QString::fromLatin1(QByteArrayView(format))};
    return std::nullopt;
}

std::optional<DecodeFault> sizeFault(QSize size, int mostMegapixels)
{
    if (size.isEmpty())
        return DecodeFault{};
    if (qint64(size.width()) * size.height() > mostMegapixels * qint64(1'000'000))
        return DecodeFault{DecodeProblem::TooLarge, {}, size, mostMegapixels};
    return std::nullopt;
}

Result<PictureHeader, DecodeFault> checkPicture(const QByteArray &bytes)
{
    const std::optional<DecodeFault> unfit = formatFault(bytes);
    const QByteArray format = QByteArrayView(pictureFormatOf(bytes)).toByteArray().toLower();
    if (unfit && format != "jpeg" && format != "png")
        return *unfit;
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    // Where the header could not be read, the format is any number at all.
    const bool deep =
        reader.size().isValid() && QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() > 32;
    // Too large comes first, since a whole copy would not help.
    if (const auto fault = sizeFault(reader.size(), deep ? maxMegapixels / 2 : maxMegapixels); fault || unfit)
        return fault ? *fault : *unfit;
    return PictureHeader{format, reader.size()};
}

QSize sizeToRead(QSize whole)
{
    // Half of a 12-megapixel photo. The grid could do with less, but the codes on a whole page could not.
    constexpr int longestSide = 2100;
    const int eighths = std::min(8, 8 * longestSide / std::max({1, whole.width(), whole.height()}));
    if (eighths == 0)
        return whole.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    return QSize(whole.width() * eighths / 8, whole.height() * eighths / 8).expandedTo({1, 1});
}

} // namespace nonet

#include "picture/picture_header.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <climits>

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

/// 0 past the end.
template<typename Number>
qint64 numberAt(QByteArrayView bytes, qint64 offset)
{
    return offset + qint64(sizeof(Number)) <= bytes.size() ? qFromBigEndian<Number>(bytes.data() + offset)
                                                           : 0;
}

struct PictureOutline {
    qint64 width = 0;
    qint64 height = 0;
    int mostMegapixels = maxMegapixels;
    bool whole = false;
};

PictureOutline outlineOfPng(QByteArrayView bytes)
{
    constexpr qint64 firstChunk = 8;
    constexpr qint64 chunkFrame = 12; // Its length, type and checksum.
    const auto isChunk = [bytes](qint64 at, QByteArrayView type) {
        return at + chunkFrame <= bytes.size()
               && bytes.sliced(static_cast<qsizetype>(at) + 4).startsWith(type);
    };
    if (!isChunk(firstChunk, "IHDR"))
        return {};
    qint64 at = firstChunk;
    while (at < bytes.size() && !isChunk(at, "IEND"))
        at += chunkFrame + numberAt<quint32>(bytes, at);
    return {.width = numberAt<quint32>(bytes, 16),
            .height = numberAt<quint32>(bytes, 20),
            .mostMegapixels = numberAt<quint8>(bytes, 24) > 8 ? maxMegapixels / 2 : maxMegapixels,
            .whole = at < bytes.size()};
}

PictureOutline outlineOfJpeg(QByteArrayView bytes)
{
    enum : quint8 {
        FirstFrame = 0xC0,
        Huffman = 0xC4,
        Arithmetic = 0xCC,
        Restart = 0xD0,
        End = 0xD9,
        Scan,
        Fill = 0xFF
    };
    // Each is a pass over the whole picture, and can be a few bytes long. Encoders write about ten.
    constexpr int mostScans = 64;
    PictureOutline outline;
    int frames = 0;
    int scans = 0;
    for (qsizetype at = 2; at < bytes.size() && (at = bytes.indexOf('\xFF', at)) >= 0;) {
        const qint64 marker = numberAt<quint8>(bytes, ++at);
        if (marker == End) {
            outline.whole = frames == 1 && scans > 0 && scans <= mostScans;
            break;
        }
        if (marker < FirstFrame || marker == Fill || (marker >= Restart && marker < End))
            continue; // No segment follows.
        if (marker < Restart && marker != Huffman && marker != Arithmetic && ++frames == 1) {
            outline.height = numberAt<quint16>(bytes, at + 4);
            outline.width = numberAt<quint16>(bytes, at + 6);
        }
        scans += marker == Scan ? 1 : 0;
        at += 1 + static_cast<qsizetype>(numberAt<quint16>(bytes, at + 1));
    }
    return outline;
}

} // namespace

bool isPicture(QByteArrayView start)
{
    return !pictureFormatOf(start).empty();
}

Result<PictureHeader, DecodeFault> checkPicture(QByteArrayView bytes)
{
    const QByteArray format = QByteArrayView(pictureFormatOf(bytes)).toByteArray();
    if (format.isEmpty())
        return DecodeFault{};
    if (format != "JPEG" && format != "PNG")
        return DecodeFault{DecodeProblem::Unsupported, QString::fromLatin1(format)};
    const PictureOutline outline = format == "PNG" ? outlineOfPng(bytes) : outlineOfJpeg(bytes);
    if (std::max(outline.width, outline.height) > INT_MAX)
        return DecodeFault{};
    const QSize size(static_cast<int>(outline.width), static_cast<int>(outline.height));
    if (outline.width * outline.height > outline.mostMegapixels * qint64(1'000'000))
        return DecodeFault{DecodeProblem::TooLarge, {}, size, outline.mostMegapixels};
    if (size.isEmpty() || !outline.whole)
        return DecodeFault{};
    return PictureHeader{format.toLower(), size};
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

#include "picture/qr_reader.h"

#include <QImage>
#include <QLineF>
#include <QPolygon>
#include <QTransform>

#define ZX_USE_UTF8 // Or version 1.4 warns.
#include <ReadBarcode.h>

#include <algorithm>
#include <functional>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

extern "C" {
/// In packaging/web/slices.js. The browser's program cannot catch an exception, but the page can.
void nonet_try(const std::function<void()> *work);

EMSCRIPTEN_KEEPALIVE void nonet_do_tried(const std::function<void()> *work)
{
    (*work)();
}
}
#endif

namespace nonet {
namespace {

#if __has_include(<ReaderOptions.h>)
using ZxingOptions = ZXing::ReaderOptions;
#else
using ZxingOptions = ZXing::DecodeHints;
#endif

struct SeenCode {
    std::string text; ///< Empty if it could not be read.
    QPointF centre;
    QLineF top;

    bool overlaps(const SeenCode &other) const
    {
        return QLineF(centre, other.centre).length() < std::max(top.length(), other.top.length()) * 0.8;
    }
};

/// zxing-cpp throws at some malformed codes.
void ignoringExceptions(const std::function<void()> &work)
{
#ifdef __EMSCRIPTEN__
    nonet_try(&work);
#else
    try {
        work();
    } catch (const std::exception &) {
        return;
    }
#endif
}

/// Adds to `seen`, and returns the bounds of those that were read. `place` takes the points of `part` to
/// those of the whole picture.
QList<QRect> scanOnce(const QImage &part, const QTransform &place, bool alsoReduced,
                      std::vector<SeenCode> &seen)
{
    QList<QRect> read;
    ignoringExceptions([&] {
        const ZXing::ImageView view(part.constBits(), part.width(), part.height(), ZXing::ImageFormat::Lum,
                                    static_cast<int>(part.bytesPerLine()));
        const auto options = ZxingOptions()
                                 .setFormats(ZXing::BarcodeFormat::QRCode)
                                 .setTryDownscale(alsoReduced)
                                 .setReturnErrors(true);
        for (const auto &code : ZXing::ReadBarcodes(view, options)) {
            QPolygon outline;
            for (const auto &corner : code.position())
                outline << QPoint(corner.x, corner.y);
            if (code.isValid())
                read += outline.boundingRect() & part.rect();
            outline = place.map(outline);
            // Links are ASCII, so the bytes will do, and the tables of character sets need not be linked.
            seen.push_back({code.isValid() ? std::string(code.bytes().begin(), code.bytes().end()) : "",
                            (outline[0] + outline[2]) / 2, QLineF(outline[0], outline[1])});
        }
    });
    return read;
}

/// zxing-cpp tries only so many triples of corner marks, and those of neighbouring codes crowd out the true
/// ones. So what has been read is wiped, and the rest scanned again.
void scanForCodes(QImage part, const QTransform &place, bool alsoReduced, std::vector<SeenCode> &seen,
                  const CancelToken &cancel)
{
    constexpr int mostRounds = 4;
    for (int round = 0; round < mostRounds && !cancel.cancelled(); ++round) {
        const QList<QRect> read = scanOnce(part, place, alsoReduced, seen);
        if (read.isEmpty())
            return;
        for (const QRect &code : read) {
            for (int y = code.top(); y <= code.bottom(); ++y)
                std::fill_n(part.scanLine(y) + code.left(), code.width(), 255);
        }
    }
}

/// Twice the size, with each new pixel between its neighbours.
QImage doubledRows(const GreyImage &image, int top, int rows)
{
    QImage doubled(2 * image.width - 1, 2 * rows - 1, QImage::Format_Grayscale8);
    const auto rowAt = [&](int y) { return &image.pixels[static_cast<std::size_t>(top + y) * image.width]; };
    for (int y = 0; y < doubled.height(); ++y) {
        const std::uint8_t *above = rowAt(y / 2);
        const std::uint8_t *below = rowAt((y + 1) / 2);
        uchar *out = doubled.scanLine(y);
        for (int x = 0, width = doubled.width(); x < width; ++x)
            out[x] = (above[x / 2] + above[(x + 1) / 2] + below[x / 2] + below[(x + 1) / 2] + 2) / 4;
    }
    return doubled;
}

void sortAsOnThePage(std::vector<SeenCode> &codes)
{
    if (codes.empty())
        return;
    const QTransform upright = QTransform().rotate(codes.front().top.angle());
    for (SeenCode &code : codes)
        code.centre = upright.map(code.centre);
    std::ranges::sort(codes, {}, [](const SeenCode &code) { return code.centre.y(); });
    for (auto row = codes.begin(); row != codes.end();) {
        const qreal foot = row->centre.y() + 2 * row->top.length();
        const auto next =
            std::find_if(row + 1, codes.end(), [foot](const auto &code) { return code.centre.y() > foot; });
        std::ranges::sort(row, next, {}, [](const SeenCode &code) { return code.centre.x(); });
        row = next;
    }
}

} // namespace

QrCodes readQrCodes(const GreyImage &image, CodeSearch search, const CancelToken &cancel)
{
    constexpr int smallestCode = 21;
    if (std::min(image.width, image.height) < smallestCode || cancel.cancelled())
        return {};
    std::vector<SeenCode> seen;
    scanForCodes(
        QImage(image.pixels.data(), image.width, image.height, image.width, QImage::Format_Grayscale8), {},
        true, seen, cancel);
    if (seen.empty() && search == CodeSearch::CloselyIfAnyIsSeen)
        return {};
    // On a whole page a module is some two pixels wide, and most such codes are read only when enlarged. In
    // strips, because the browser can pause only between them; they overlap by more than such a code.
    constexpr int stripRows = 560;
    constexpr int overlap = 170;
    for (int top = 0; (top == 0 || top + overlap < image.height) && !cancel.cancelled();
         top += stripRows - overlap) {
        scanForCodes(doubledRows(image, top, std::min(stripRows, image.height - top)),
                     QTransform(0.5, 0, 0, 0.5, 0, top), false, seen, cancel);
    }

    std::vector<SeenCode> distinct;
    for (const bool read : {true, false}) {
        for (const SeenCode &code : seen) {
            if (code.text.empty() != read
                && std::ranges::none_of(distinct, [&](const SeenCode &kept) { return kept.overlaps(code); }))
                distinct.push_back(code);
        }
    }
    QrCodes codes{.unread = static_cast<int>(
                      std::erase_if(distinct, [](const auto &code) { return code.text.empty(); }))};
    sortAsOnThePage(distinct);
    for (const SeenCode &code : distinct)
        codes.texts.push_back(code.text);
    return codes;
}

} // namespace nonet

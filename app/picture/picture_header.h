#pragma once

#include <nonet/support/result.h>

#include <QByteArrayView>
#include <QSize>
#include <QString>

#include <optional>

/// What can be told of a picture without decoding it.
namespace nonet {

/// A phone's 64 megapixels pass. Half as many where a PNG has 16 bits to a colour.
inline constexpr int maxMegapixels = 65;
/// So many of a file's first bytes tell whether it is a picture.
inline constexpr qsizetype pictureSignatureBytes = 12;

enum class DecodeProblem { Unsupported, TooLarge, Damaged };

struct DecodeFault {
    DecodeProblem problem = DecodeProblem::Damaged;
    QString format;         ///< The unsupported one's name.
    QSize size;             ///< Of a picture that is too large,
    int mostMegapixels = 0; ///< and the limit that it passed.
};

struct PictureHeader {
    QByteArray format; ///< As QImageReader names it.
    QSize size;        ///< As stored, before any turn that EXIF asks for.
};

/// Whether a file that starts so is a picture, even in a format that Nonet does not read.
bool isPicture(QByteArrayView start);

/// Why a file is not worth decoding: it is neither JPEG nor PNG, or its end is missing.
std::optional<DecodeFault> formatFault(QByteArrayView bytes);
std::optional<DecodeFault> sizeFault(QSize size, int mostMegapixels = maxMegapixels);

/// The header of a whole JPEG or PNG that is within the limit.
Result<PictureHeader, DecodeFault> checkPicture(const QByteArray &bytes);

/// The size at which to read a picture. It is some eighths of the whole, which a JPEG decodes to directly.
QSize sizeToRead(QSize whole);

} // namespace nonet

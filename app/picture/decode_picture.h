#pragma once

#include "picture/picture_header.h"

#include <nonet/photo/read_picture.h>

#include <QImage>

/// Both give the picture upright, in grey over white, and at sizeToRead().
namespace nonet {

/// From a file's bytes. It needs no display.
Result<GreyImage, DecodeFault> decodePicture(const QByteArray &bytes);

/// From what the system has decoded already.
Result<GreyImage, DecodeFault> reducePicture(QImage image);

} // namespace nonet

#pragma once

#include <nonet/photo/read_picture.h>

#include <QImage>

/// A straightened picture as a draft keeps it: a small PNG, since the draft is written after every key.
namespace nonet {

/// Empty for an empty picture.
QByteArray packPicture(const GreyImage &straightened);
/// Null unless packPicture() could have made it.
QImage unpackPicture(const QByteArray &packed);

} // namespace nonet

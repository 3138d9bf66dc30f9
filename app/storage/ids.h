#pragma once

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUuid>

namespace nonet {

/// The first `bytes` of the SHA-256 of `content`, in hexadecimal. Ids are stored, so this must not change.
inline QString hashId(const QByteArray &content, int bytes = 10)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(content, QCryptographicHash::Sha256).left(bytes).toHex());
}

/// Eight hexadecimal digits that tell whether `content` has changed.
inline QByteArray shortCheck(QByteArrayView content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha1).left(4).toHex();
}

inline QString freshGameId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

/// An id names a file, and may come from a damaged file or from another device.
inline bool isGameId(const QString &id)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern("[0-9a-f]{1,64}"));
    return pattern.match(id).hasMatch();
}

} // namespace nonet

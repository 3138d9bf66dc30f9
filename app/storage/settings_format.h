#pragma once

#include <QVariantMap>

/// QSettings' INI format. Values go by group and key, as in "game/save".
namespace nonet {

inline constexpr qint64 mostSettingsBytes = 10 << 20;

/// Empty if the file is missing, too large, or not safe to read.
QVariantMap readSettings(const QString &path);
/// For bytes, text and lists of text. QSettings itself can replace a file with half of another on a full
/// disk and report success, and has no way to write to memory.
QByteArray settingsText(const QVariantMap &values);

} // namespace nonet

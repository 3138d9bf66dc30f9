#pragma once

#include <QString>

namespace nonet {

/// Where all of a player's data lives. The variable NONET_DATA overrides it.
QString dataFolder();

/// Renames a file that cannot be used, so that it is kept but never read or overwritten.
/// Returns the new path, or an empty string if the file cannot be moved.
QString setAside(const QString &path);

} // namespace nonet

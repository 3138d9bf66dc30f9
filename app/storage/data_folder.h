#pragma once

#include <QString>

namespace nonet {

/// Where all of a player's data lives. The variable NONET_DATA overrides it.
QString dataFolder();

} // namespace nonet

#pragma once

#include "platform/platform.h"
#include "storage/preferences.h"

namespace nonet {

/// Where links lead: the platform's own site, else the one in Options, else the build's. It may be empty.
inline QString linkSite(const Platform &platform, const Preferences &preferences)
{
    const QString own = platform.ownSite();
    return own.isEmpty() ? preferences.site() : own;
}

} // namespace nonet

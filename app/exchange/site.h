#pragma once

#include <nonet/format/link.h>

#include <QString>

/// A site is a web address where Nonet's browser build is published.
namespace nonet {

/// Every link repeats its site, and must still fit in a QR code.
inline constexpr qsizetype maxSiteLength = 200;

/// The site that `typed` means, in ASCII. It may lack its scheme or final slash, or be a link to a game
/// there.
std::optional<QString> siteAddress(const QString &typed);

/// The build option NONET_SITE, which is usually empty.
QString builtInSite();

/// A link on `site`, or a `nonet://` one if that is empty.
QString linkOn(const QString &site, const std::optional<Position> &position, const Options &options = {},
               LinkForm form = LinkForm::Short, LinkNotes notes = LinkNotes::LeftOut);

} // namespace nonet

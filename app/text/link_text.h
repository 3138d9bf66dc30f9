#pragma once

#include <nonet/format/link.h>

#include <QCoreApplication>
#include <QStringList>

namespace nonet {

/// Notices about the parts of a link that could not be used.
class LinkText
{
    Q_DECLARE_TR_FUNCTIONS(LinkText)

public:
    static QString warning(const LinkWarning &warning);
    /// One sentence for each of the link's warnings.
    static QStringList warnings(const DecodedLink &link);
};

} // namespace nonet

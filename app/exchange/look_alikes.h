#pragma once

#include <QString>

namespace nonet {

/// NFKC, with the dots, dashes and frames of input methods and word processors turned into ASCII
/// and invisible characters dropped.
QString withAsciiLookAlikes(const QString &text);

} // namespace nonet

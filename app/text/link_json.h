#pragma once

#include <nonet/format/link.h>

#include <QJsonObject>

namespace nonet {

/// `{"givens", "entries", "options", "warnings"}`, with the default for each option that is not set.
QJsonObject linkToJson(const DecodedLink &link);

} // namespace nonet

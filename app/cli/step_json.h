#pragma once

#include <nonet/game/tutor.h>

#include <QJsonObject>

namespace nonet {

/// One of the "steps" that `explain` and `steps` write.
QJsonObject hintAsJson(const Hint &hint);

} // namespace nonet

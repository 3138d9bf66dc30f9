#pragma once

#include "text/hint_picture.h"

#include <nonet/game/tutor.h>

#include <QVariantMap>

namespace nonet {

/// A picture's lines as SVG path data, measured in cells: its `outlines`, its `groups` and the blockers'
/// `lines`, which pass behind the digits of the board. `rings` lists the blockers' cells. A death blossom has
/// `petals` in place of groups, each with its `path` and the `branch` of its case.
QVariantMap strokesOf(const HintPicture &picture, const Hint &hint);

} // namespace nonet

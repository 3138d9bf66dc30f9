#pragma once

#include "text/hint_picture.h"

#include <nonet/board/grid.h>

#include <QVariantMap>

namespace nonet {

/// A picture's lines as SVG path data, measured in cells: its `outlines`, its `groups` and the blockers'
/// `lines`, which pass behind the digits of `grid`. `rings` lists the blockers' cells.
QVariantMap strokesOf(const HintPicture &picture, const Grid &grid);

} // namespace nonet

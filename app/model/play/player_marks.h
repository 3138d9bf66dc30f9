#pragma once

#include "model/board/cell_view.h"

#include <nonet/game/game.h>

namespace nonet {

/// Adds the corner notes, and each cell's first colour.
void drawCellMarks(const Game &game, std::vector<CellView> &cells);
/// Adds the cells' further colours, and those of candidates.
void drawAnalysisColours(const Game &game, std::vector<CellView> &cells);

} // namespace nonet

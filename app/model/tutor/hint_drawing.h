#pragma once

#include "model/board/cell_model.h"

#include <nonet/game/tutor.h>

namespace nonet {

/// Shades the part of the board that StepText::where() names, and gives nothing else away.
void drawWhere(const Hint &hint, std::vector<CellView> &cells);

/// Draws the whole reasoning, with the candidates that it rests on whether or not they are noted.
void drawWhy(const Hint &hint, std::vector<CellView> &cells);

/// The links that have been read on reaching the one at `index`: its case, up to and including itself.
std::span<const Link> linksUpTo(const Step &step, int index);

/// Draws a chain as far as the link at `index`.
void drawLink(const Hint &hint, int index, std::vector<CellView> &cells);

} // namespace nonet

#pragma once

#include "model/board/cell_view.h"
#include "text/hint_picture.h"

#include <nonet/game/tutor.h>

/// The part of a hint's drawing that lies in the cells: their colours, and their candidates.
namespace nonet {

/// Colours the cells. One that shows an error keeps its colour.
void drawPicture(const HintPicture &picture, const Geometry &geometry, std::vector<CellView> &cells);

/// Marks the candidates of a step's pattern, and none of its result.
void markPattern(const Hint &hint, std::vector<CellView> &cells);

/// Marks the whole reasoning and dims the other candidates. A cell shows all its candidates or none.
void markReason(const Hint &hint, std::vector<CellView> &cells);

/// The same for a chain as far as the link at `index`.
void markLink(const Hint &hint, int index, std::vector<CellView> &cells);

/// The links that have been read on reaching the one at `index`: its case, up to and including itself.
std::span<const Link> linksUpTo(const Step &step, int index);

} // namespace nonet

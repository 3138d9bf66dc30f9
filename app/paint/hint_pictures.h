#pragma once

#include "text/hint_picture.h"

#include <nonet/game/tutor.h>
#include <nonet/logic/outline.h>

namespace nonet {

/// ALS-XZ and the larger wings, whose two sets are drawn as groups.
bool linksTwoSets(Technique technique);

/// Where to look, giving nothing else away.
HintPicture pictureOfPlace(const Hint &hint);

/// What a step rests on, without its result.
HintPicture pictureOfPattern(const Hint &hint);

/// The whole reasoning.
HintPicture pictureOfReason(const Hint &hint);

/// One link of a chain, which goes from blue to green. The last has the result too.
HintPicture pictureOfLink(const Hint &hint, int index);
/// Its premises are blue, its conclusions yellow, and a contradiction green.
HintPicture pictureOfLemma(const Lemma &lemma);

/// The straight lines that a blocker casts: for each direction, the farthest cell that it blocks.
CellSet lineEnds(const HintPicture::Blocker &blocker, int size);

/// The cells and, if they share a row or a column, those between them.
CellSet straightRun(const CellSet &cells, int size);

} // namespace nonet

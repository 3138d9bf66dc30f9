#pragma once

#include <nonet/board/shape.h>

#include <vector>

namespace nonet {

/// What one view of a hint sets apart on the board. The drawing and the words are both made from it,
/// so "the yellow cell" is always yellow.
struct HintPicture {
    /// A written digit, which is ringed, and the cells that it casts its line over.
    struct Blocker {
        Cell cell = 0;
        CellSet blocked;
    };

    CellSet blue;   ///< The pattern.
    CellSet green;  ///< Its second part.
    CellSet yellow; ///< Where the result falls.
    CellSet red;    ///< Wrong digits.

    std::vector<int> outlinedHouses;
    bool housesAddUp = false; ///< They then share one outline.
    CellSet outlinedCage;
    std::vector<int> shadedHouses;
    CellSet shadedCells;

    std::vector<CellSet> groups;
    bool groupsAreSets = false; ///< A frame then holds no cell that is not in its set.
    std::vector<Blocker> blockers;
};

} // namespace nonet

#pragma once

#include <nonet/board/cell_set.h>
#include <nonet/game/annotation.h>

#include <vector>

namespace nonet {

/// What the player has put in one cell.
struct Marks {
    static constexpr int colourCount = 9;

    Digit digit = 0;
    DigitSet notes;       ///< The digits that the cell may still hold.
    DigitSet cornerNotes; ///< Reminders, which say nothing about the other digits.
    int colour = 0;       ///< From 1; 0 for none.

    bool operator==(const Marks &) const = default;
};

struct Change {
    Cell cell = 0;
    Marks before;
    Marks after;

    bool operator==(const Change &) const = default;
};

/// One step of undo.
struct Move {
    enum class Kind { Edit, SetBookmark, ClearBookmark };

    Kind kind = Kind::Edit;
    std::vector<Change> changes;
    std::vector<AnnotationChange> annotations{};

    bool operator==(const Move &) const = default;
};

} // namespace nonet

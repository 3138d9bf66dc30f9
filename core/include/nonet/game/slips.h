#pragma once

#include <nonet/board/grid.h>
#include <nonet/support/cancel.h>

/// Finding the givens that were copied wrongly, in a puzzle that has no solution.
namespace nonet {

enum class SlipKind {
    WrongDigit, ///< `cell` should hold `digit`.
    Extra,      ///< `cell` should be empty.
    Misplaced,  ///< The digit belongs in `other`, an empty neighbour.
    Swapped,    ///< It has changed places with `other`, the next given in its row.
    RowShifted, ///< It belongs in `other`, one cell along, and the rest of its row has slid with it.
};

struct Slip {
    SlipKind kind = SlipKind::WrongDigit;
    Cell cell = 0;
    Digit digit = 0;
    Cell other = 0;

    bool operator==(const Slip &) const = default;
};

/// `givens` with the slip put right.
Grid corrected(Grid givens, const Slip &slip);

/// What is known of how the givens were copied.
struct Copying {
    /// A person loses their place in a row, and a reader of pictures does not.
    bool typed = true;
    /// Cells that a reader was unsure of, and by cell what else it thought that they might hold.
    CellSet doubted{};
    std::vector<DigitSet> alternatives{};
};

struct LikelySlips {
    enum class Extent {
        One,  ///< One slip is the likeliest cause.
        Two,  ///< Two are.
        More, ///< No two explain it. Any suspects are the givens with the most clashes.
        Open, ///< The guesses ran out first. The suspects are as for More.
    };

    Extent extent = Extent::Open;
    /// At most two, the likelier first.
    std::vector<Cell> suspects;
    /// Where it is far likelier than any other. Putting these right leaves exactly one solution.
    std::vector<Slip> correction;
};

/// Weighs each correction that leaves exactly one solution by how often people slip so, and by whether it
/// leaves the givens symmetric. Where there is none, or the puzzle looks half typed, it weighs the givens
/// without which there is any solution. `givens` must have none.
/// It makes about `guesses` guesses at most, and each search counts as a few. The result is meaningless once
/// `cancel` is set.
LikelySlips likelySlips(const Grid &givens, const Copying &copying, std::int64_t guesses,
                        const CancelToken &cancel = {});

} // namespace nonet

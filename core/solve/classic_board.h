#pragma once

#include "solve/classic_layout.h"
#include "solve/target.h"

#include <bit>

NONET_BEGIN_TARGET
namespace nonet::detail {

enum class Deduction {
    Basic,    ///< Singles and locked candidates.
    Counting, ///< Also uses that three cells hold three digits. It costs more than it saves on most grids.
};

enum class Progress { Impossible, Open, Solved };

/// The candidates of a classic grid. One vector holds the same spot of all nine boxes, so a rule about
/// a box is plain logic between vectors, applied to every box and digit at once and without a branch.
/// A triad is the three cells that a box shares with a row or a column.
template<typename Boxes>
class ClassicBoard
{
public:
    struct OpenCells {
        BoxBits all;
        BoxBits pairs;   ///< With two candidates.
        BoxBits triples; ///< With three.
    };

    struct Deduced {
        Progress progress;
        Boxes broken; ///< Not empty for the boxes that showed the board to be impossible.
    };

    NONET_INLINE explicit ClassicBoard(const std::uint8_t *grid)
    {
        NONET_UNROLL
        for (int spot = 0; spot < 9; ++spot)
            m_spots[spot] = Boxes::read(grid, spot);
    }

    /// Removes candidates until no rule removes more.
    template<Deduction deduction>
    NONET_INLINE Deduced deduce()
    {
        Boxes spots[9];
        copy(m_spots, spots);
        for (Boxes placed = Boxes::all(0);;) {
            const Sweep last = sweep<deduction>(spots);
            if (last.broken.any())
                return {Progress::Impossible, last.broken};
            const Boxes news = last.lockedOut | (last.placed ^ placed);
            placed = last.placed;
            if (!news.any()) {
                copy(spots, m_spots);
                const bool open = (placed ^ Boxes::all(nineBits)).any();
                return {open ? Progress::Open : Progress::Solved, last.broken};
            }
        }
    }

    NONET_INLINE OpenCells openCells() const
    {
        Boxes upToOne = Boxes::all(0);
        Boxes upToTwo = upToOne;
        Boxes upToThree = upToOne;
        NONET_UNROLL
        for (int spot = 0; spot < 9; ++spot) {
            const Boxes bit = Boxes::all(1 << spot);
            const Boxes pastOne = withoutLowest(m_spots[spot]);
            const Boxes pastTwo = withoutLowest(pastOne);
            upToOne = upToOne | (bit & pastOne.whereEmpty());
            upToTwo = upToTwo | (bit & pastTwo.whereEmpty());
            upToThree = upToThree | (bit & withoutLowest(pastTwo).whereEmpty());
        }
        return {(upToOne ^ Boxes::all(nineBits)).bits(), (upToTwo ^ upToOne).bits(),
                (upToThree ^ upToTwo).bits()};
    }

    /// Returns the board where `cell` holds its lowest candidate, which this board loses.
    NONET_INLINE ClassicBoard splitOff(const CellBit &cell)
    {
        const Boxes box = Boxes::only(cell.band, cell.stack);
        const Boxes digits = m_spots[cell.spot];
        const Boxes higher = withoutLowest(digits) & box;
        ClassicBoard guess = *this;
        guess.m_spots[cell.spot] = digits ^ higher;
        m_spots[cell.spot] = digits.without(box) | higher;
        return guess;
    }

    /// Writes out a solved board.
    NONET_INLINE void write(std::uint8_t *grid) const
    {
        NONET_UNROLL
        for (int spot = 0; spot < 9; ++spot) {
            const BoxBits bits = m_spots[spot].bits();
            NONET_UNROLL
            for (int box = 0; box < 9; ++box) {
                const int digit = std::countr_zero(bits.from(box)) + 1;
                grid[cellOfSpot(box, spot)] = static_cast<std::uint8_t>(digit);
            }
        }
    }

private:
    /// The candidates of the three parallel triads of each box.
    struct Triads {
        Boxes line[3];

        NONET_INLINE Boxes inAny() const { return line[0] | line[1] | line[2]; }
        NONET_INLINE Boxes inSeveral() const { return (line[0] & line[1]) | (line[2] & (line[0] | line[1])); }
    };

    struct Sweep {
        Boxes placed;    ///< The digits that have their cell.
        Boxes lockedOut; ///< The digits that some triad lost.
        Boxes broken;    ///< Not empty where the rules can no longer be met.
    };

    static NONET_INLINE void copy(const Boxes (&from)[9], Boxes (&to)[9])
    {
        NONET_UNROLL
        for (int spot = 0; spot < 9; ++spot)
            to[spot] = from[spot];
    }

    static NONET_INLINE Boxes withoutLowest(Boxes digits) { return digits & digits.decremented(); }

    static NONET_INLINE Boxes pastThree(Boxes digits)
    {
        return withoutLowest(withoutLowest(withoutLowest(digits)));
    }

    template<bool rows, int steps>
    static NONET_INLINE Boxes neighbour(Boxes digits)
    {
        if constexpr (rows)
            return digits.template fromRight<steps>();
        else
            return digits.template fromBelow<steps>();
    }

    /// Pointing and claiming in one: a digit can use a line of this box only if the two boxes along
    /// that line can take it in the other two lines, one each.
    template<bool rows>
    static NONET_INLINE Triads lockCandidates(const Triads &triads)
    {
        Triads kept;
        NONET_UNROLL
        for (int line = 0; line < 3; ++line) {
            const Boxes second = triads.line[(line + 1) % 3];
            const Boxes third = triads.line[(line + 2) % 3];
            kept.line[line] = triads.line[line]
                              & ((neighbour<rows, 1>(second) & neighbour<rows, 2>(third))
                                 | (neighbour<rows, 1>(third) & neighbour<rows, 2>(second)));
        }
        return kept;
    }

    /// A triad with just three candidates takes them from the rest of its box, and one that must hold
    /// three digits has no room for others.
    static NONET_INLINE Triads countDigits(const Triads &triads)
    {
        Boxes taken[3];
        NONET_UNROLL
        for (int line = 0; line < 3; ++line)
            taken[line] = triads.line[line] & pastThree(triads.line[line]).whereEmpty();
        Triads kept;
        NONET_UNROLL
        for (int line = 0; line < 3; ++line) {
            const Boxes confined = triads.line[line].without(triads.inSeveral());
            const Boxes hasRoom = withoutLowest(withoutLowest(confined)).whereEmpty();
            kept.line[line] = (confined | (triads.line[line] & hasRoom))
                                  .without(taken[(line + 1) % 3] | taken[(line + 2) % 3]);
        }
        return kept;
    }

    template<Deduction deduction, bool rows>
    static NONET_INLINE Triads narrowTriads(const Boxes (&spots)[9], Boxes &lockedOut)
    {
        Triads before;
        NONET_UNROLL
        for (int line = 0; line < 3; ++line) {
            before.line[line] = rows ? spots[3 * line] | spots[3 * line + 1] | spots[3 * line + 2]
                                     : spots[line] | spots[line + 3] | spots[line + 6];
        }
        const Triads after =
            lockCandidates<rows>(deduction == Deduction::Counting ? countDigits(before) : before);
        NONET_UNROLL
        for (int line = 0; line < 3; ++line)
            lockedOut = lockedOut | (before.line[line] ^ after.line[line]);
        return after;
    }

    /// Applies each rule once. A single in a row or column needs no rule: locked candidates turn it
    /// into a single in its box, and clear a placed digit from its row and column.
    template<Deduction deduction>
    static NONET_INLINE Sweep sweep(Boxes (&spots)[9])
    {
        Boxes lockedOut = Boxes::all(0);
        const Triads rows = narrowTriads<deduction, true>(spots, lockedOut);
        const Triads columns = narrowTriads<deduction, false>(spots, lockedOut);
        const Boxes unsettled = rows.inSeveral() | columns.inSeveral();
        Boxes broken = (rows.inAny() & columns.inAny()) ^ Boxes::all(nineBits);

        Boxes singles[9];
        Boxes placed = Boxes::all(0);
        NONET_UNROLL
        for (int spot = 0; spot < 9; ++spot) {
            const Boxes digits = spots[spot] & rows.line[spot / 3] & columns.line[spot % 3];
            const Boxes hidden = digits.without(unsettled);
            spots[spot] = hidden | (digits & hidden.whereEmpty());
            singles[spot] = spots[spot] & withoutLowest(spots[spot]).whereEmpty();
            broken = broken | (placed & singles[spot]);
            placed = placed | singles[spot];
        }

        // A cell that two hidden singles want keeps neither, and so shows as empty.
        const Boxes free = unsettled.without(placed);
        Boxes filled = Boxes::all(nineBits + 1);
        NONET_UNROLL
        for (int spot = 0; spot < 9; ++spot) {
            spots[spot] = singles[spot] | (spots[spot] & free);
            filled = filled & spots[spot].decremented();
        }
        return {placed, lockedOut, broken | (filled ^ Boxes::all(nineBits + 1))};
    }

    Boxes m_spots[9];
};

} // namespace nonet::detail
NONET_END_TARGET

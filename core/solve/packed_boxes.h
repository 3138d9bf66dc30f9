#pragma once

#include "solve/classic_layout.h"
#include "solve/target.h"

NONET_BEGIN_TARGET
namespace nonet::detail {

/// A set of digits for each box, laid out as BoxBits. `Bands` is a vector of three 32-bit words.
template<typename Bands>
class PackedBoxes
{
public:
    static NONET_INLINE PackedBoxes all(std::uint32_t bits) { return Bands::all(inEachStack(bits)); }

    /// Every digit in one box, and none elsewhere.
    static NONET_INLINE PackedBoxes only(int band, int stack)
    {
        const std::uint32_t box = nineBits << stack * BoxBits::boxWidth;
        return Bands::of(band == 0 ? box : 0, band == 1 ? box : 0, band == 2 ? box : 0);
    }

    /// The starting candidates of one spot.
    static NONET_INLINE PackedBoxes read(const std::uint8_t *grid, int spot)
    {
        std::uint32_t words[3] = {};
        NONET_UNROLL
        for (int box = 0; box < 9; ++box) {
            const std::uint32_t digits = startingCandidates[grid[cellOfSpot(box, spot)]];
            words[box / 3] |= digits << box % 3 * BoxBits::boxWidth;
        }
        return Bands::of(words[0], words[1], words[2]);
    }

    PackedBoxes() = default;

    NONET_INLINE BoxBits bits() const { return m_bands.bits(); }
    NONET_INLINE bool any() const { return m_bands.any(); }

    NONET_INLINE PackedBoxes operator&(PackedBoxes other) const { return m_bands & other.m_bands; }
    NONET_INLINE PackedBoxes operator|(PackedBoxes other) const { return m_bands | other.m_bands; }
    NONET_INLINE PackedBoxes operator^(PackedBoxes other) const { return m_bands ^ other.m_bands; }
    NONET_INLINE PackedBoxes without(PackedBoxes other) const { return m_bands.without(other.m_bands); }

    /// Each set as a number, less one. The bit above the nine is set unless the set was empty.
    NONET_INLINE PackedBoxes decremented() const { return m_bands + all(nineBits).m_bands; }

    /// All nine bits for each empty set, and none for the others.
    NONET_INLINE PackedBoxes whereEmpty() const
    {
        const Bands carries = all(nineBits + 1).without(decremented()).m_bands;
        return carries - carries.template shiftedDown<9>();
    }

    /// Each box takes the set of the box `steps` to its right, wrapping round.
    template<int steps>
    NONET_INLINE PackedBoxes fromRight() const
    {
        constexpr int shift = steps * BoxBits::boxWidth;
        const Bands wrapped = m_bands.template shiftedUp<3 * BoxBits::boxWidth - shift>();
        return m_bands.template shiftedDown<shift>() | (wrapped & all(nineBits).m_bands);
    }

    /// Each box takes the set of the box `steps` below it, wrapping round.
    template<int steps>
    NONET_INLINE PackedBoxes fromBelow() const
    {
        return m_bands.template rotated<steps>();
    }

private:
    NONET_INLINE PackedBoxes(Bands bands)
        : m_bands(bands)
    {}

    Bands m_bands;
};

} // namespace nonet::detail
NONET_END_TARGET

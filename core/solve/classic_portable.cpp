#include "solve/classic_search.h"
#include "solve/packed_boxes.h"

namespace nonet::detail {
namespace {

struct PlainBands {
    std::uint32_t top;
    std::uint32_t middle;
    std::uint32_t bottom;

    static PlainBands all(std::uint32_t word) { return {word, word, word}; }
    static PlainBands of(std::uint32_t top, std::uint32_t middle, std::uint32_t bottom)
    {
        return {top, middle, bottom};
    }

    BoxBits bits() const { return {top | std::uint64_t{middle} << BoxBits::bandWidth, bottom}; }
    bool any() const { return (top | middle | bottom) != 0; }

    PlainBands operator&(PlainBands other) const
    {
        return {top & other.top, middle & other.middle, bottom & other.bottom};
    }
    PlainBands operator|(PlainBands other) const
    {
        return {top | other.top, middle | other.middle, bottom | other.bottom};
    }
    PlainBands operator^(PlainBands other) const
    {
        return {top ^ other.top, middle ^ other.middle, bottom ^ other.bottom};
    }
    PlainBands operator+(PlainBands other) const
    {
        return {top + other.top, middle + other.middle, bottom + other.bottom};
    }
    PlainBands operator-(PlainBands other) const
    {
        return {top - other.top, middle - other.middle, bottom - other.bottom};
    }
    PlainBands without(PlainBands other) const
    {
        return *this & of(~other.top, ~other.middle, ~other.bottom);
    }

    template<int count>
    PlainBands shiftedUp() const
    {
        return {top << count, middle << count, bottom << count};
    }

    template<int count>
    PlainBands shiftedDown() const
    {
        return {top >> count, middle >> count, bottom >> count};
    }

    template<int steps>
    PlainBands rotated() const
    {
        return steps == 1 ? of(middle, bottom, top) : of(bottom, top, middle);
    }
};

} // namespace

ClassicOutcome solvePortably(const ClassicTask &task)
{
    return ClassicSearch<PackedBoxes<PlainBands>>::run(task);
}

} // namespace nonet::detail

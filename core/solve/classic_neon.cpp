#include "solve/target.h"

#ifdef NONET_HAS_NEON
#include "solve/classic_search.h"
#include "solve/packed_boxes.h"

#include <arm_neon.h>

namespace nonet::detail {
namespace {

/// The spare fourth word repeats the first.
struct NeonBands {
    uint32x4_t words;

    static NONET_INLINE NeonBands all(std::uint32_t word) { return {vdupq_n_u32(word)}; }
    static NONET_INLINE NeonBands of(std::uint32_t top, std::uint32_t middle, std::uint32_t bottom)
    {
        return {vsetq_lane_u32(bottom, vsetq_lane_u32(middle, vdupq_n_u32(top), 1), 2)};
    }

    NONET_INLINE BoxBits bits() const
    {
        return {vgetq_lane_u64(vreinterpretq_u64_u32(words), 0), vgetq_lane_u32(words, 2)};
    }

    NONET_INLINE bool any() const
    {
        return vgetq_lane_u64(vreinterpretq_u64_u32(vpmaxq_u32(words, words)), 0) != 0;
    }

    NONET_INLINE NeonBands operator&(NeonBands other) const { return {vandq_u32(words, other.words)}; }
    NONET_INLINE NeonBands operator|(NeonBands other) const { return {vorrq_u32(words, other.words)}; }
    NONET_INLINE NeonBands operator^(NeonBands other) const { return {veorq_u32(words, other.words)}; }
    NONET_INLINE NeonBands operator+(NeonBands other) const { return {vaddq_u32(words, other.words)}; }
    NONET_INLINE NeonBands operator-(NeonBands other) const { return {vsubq_u32(words, other.words)}; }
    NONET_INLINE NeonBands without(NeonBands other) const { return {vbicq_u32(words, other.words)}; }

    template<int count>
    NONET_INLINE NeonBands shiftedUp() const
    {
        return {vshlq_n_u32(words, count)};
    }

    template<int count>
    NONET_INLINE NeonBands shiftedDown() const
    {
        return {vshrq_n_u32(words, count)};
    }

    template<int steps>
    NONET_INLINE NeonBands rotated() const
    {
        // The bytes 0 to 11 over and over, so that a window of sixteen picks the words in turn.
        static constexpr std::uint8_t cycle[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, //
                                                 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
        return {vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(words), vld1q_u8(cycle + 4 * steps)))};
    }
};

} // namespace

ClassicOutcome solveWithNeon(const ClassicTask &task)
{
    return ClassicSearch<PackedBoxes<NeonBands>>::run(task);
}

} // namespace nonet::detail
#endif

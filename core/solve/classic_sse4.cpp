#define NONET_TARGET "sse4.2,popcnt"
#include "solve/target.h"

#ifdef NONET_HAS_SSE4
#include "solve/classic_search.h"
#include "solve/packed_boxes.h"

#include <immintrin.h>

NONET_BEGIN_TARGET
namespace nonet::detail {
namespace {

/// The spare fourth word repeats the first.
struct Sse4Bands {
    __m128i words;

    static NONET_INLINE Sse4Bands all(std::uint32_t word) { return {_mm_set1_epi32(word)}; }
    static NONET_INLINE Sse4Bands of(std::uint32_t top, std::uint32_t middle, std::uint32_t bottom)
    {
        return {_mm_setr_epi32(top, middle, bottom, top)};
    }

    NONET_INLINE BoxBits bits() const
    {
        return {static_cast<std::uint64_t>(_mm_cvtsi128_si64(words)),
                static_cast<std::uint32_t>(_mm_extract_epi32(words, 2))};
    }

    NONET_INLINE bool any() const { return !_mm_testz_si128(words, words); }

    NONET_INLINE Sse4Bands operator&(Sse4Bands other) const { return {_mm_and_si128(words, other.words)}; }
    NONET_INLINE Sse4Bands operator|(Sse4Bands other) const { return {_mm_or_si128(words, other.words)}; }
    NONET_INLINE Sse4Bands operator^(Sse4Bands other) const { return {_mm_xor_si128(words, other.words)}; }
    NONET_INLINE Sse4Bands operator+(Sse4Bands other) const { return {_mm_add_epi32(words, other.words)}; }
    NONET_INLINE Sse4Bands operator-(Sse4Bands other) const { return {_mm_sub_epi32(words, other.words)}; }
    NONET_INLINE Sse4Bands without(Sse4Bands other) const { return {_mm_andnot_si128(other.words, words)}; }

    template<int count>
    NONET_INLINE Sse4Bands shiftedUp() const
    {
        return {_mm_slli_epi32(words, count)};
    }

    template<int count>
    NONET_INLINE Sse4Bands shiftedDown() const
    {
        return {_mm_srli_epi32(words, count)};
    }

    template<int steps>
    NONET_INLINE Sse4Bands rotated() const
    {
        return {_mm_shuffle_epi32(words, steps == 1 ? _MM_SHUFFLE(1, 0, 2, 1) : _MM_SHUFFLE(2, 1, 0, 2))};
    }
};

} // namespace
} // namespace nonet::detail
NONET_END_TARGET

nonet::detail::ClassicOutcome nonet::detail::solveWithSse4(const ClassicTask &task)
{
    return ClassicSearch<PackedBoxes<Sse4Bands>>::run(task);
}
#endif

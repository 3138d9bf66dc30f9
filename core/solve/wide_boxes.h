#pragma once

#include "solve/classic_layout.h"
#include "solve/target.h"

#include <immintrin.h>

NONET_BEGIN_TARGET
namespace nonet::detail {

/// The operations of PackedBoxes on a 256-bit vector, where each box has a 16-bit lane to itself.
/// The lanes form a 4x4 square whose last row and column repeat the first, so none needs masking.
/// `Tag` keeps apart the copies compiled for different instruction sets.
template<typename Tag>
class WideBoxes
{
public:
    static NONET_INLINE WideBoxes all(std::uint32_t bits)
    {
        return _mm256_set1_epi16(static_cast<short>(bits));
    }

    static NONET_INLINE WideBoxes only(int band, int stack)
    {
        const __m256i boxes = _mm256_setr_epi16(0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0);
        return _mm256_cmpeq_epi16(boxes, all(3 * band + stack).m_lanes);
    }

    static NONET_INLINE WideBoxes read(const std::uint8_t *grid, int spot)
    {
        // Eight bytes of each band hold the spot of its three boxes. The last band's start a byte
        // early, to end within the grid.
        const __m128i top = eightBytes(grid + cellOfSpot(0, spot));
        const __m128i middle = eightBytes(grid + cellOfSpot(3, spot));
        const __m128i bottom = eightBytes(grid + cellOfSpot(6, spot) - 1);
        const __m256i bytes =
            _mm256_setr_m128i(_mm_unpacklo_epi64(top, middle), _mm_unpacklo_epi64(bottom, top));
        const __m256i places = _mm256_setr_epi16(0, 3, 6, 0, 8, 11, 14, 8, 1, 4, 7, 1, 8, 11, 14, 8);
        const __m256i doubled =
            _mm256_shuffle_epi8(bytes, _mm256_or_si256(places, _mm256_slli_epi16(places, 8)));
        // A lane now has its digit in both bytes, and each looks up its half of the candidates.
        const __m256i digits = _mm256_min_epu8(doubled, _mm256_set1_epi8(10));
        const __m128i lows = _mm_setr_epi8(-1, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
        const __m128i highs = _mm_setr_epi8(1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0);
        return (lookUp(lows, digits) & all(0x00FF)) | (lookUp(highs, digits) & all(0xFF00));
    }

    WideBoxes() = default;

    NONET_INLINE BoxBits bits() const
    {
        const __m256i weights = _mm256_set1_epi64x(0x0000'0001'0400'0001);
        const __m256i halves = _mm256_madd_epi16(m_lanes, weights); // Stacks 0 and 1; stack 2.
        const __m256i third = _mm256_slli_epi32(_mm256_srli_epi64(halves, 32), 2 * BoxBits::boxWidth);
        const __m128i bands = _mm256_castsi256_si128(_mm256_permutevar8x32_epi32(
            _mm256_or_si256(halves, third), _mm256_setr_epi32(0, 2, 4, 0, 0, 0, 0, 0)));
        return {static_cast<std::uint64_t>(_mm_cvtsi128_si64(bands)),
                static_cast<std::uint32_t>(_mm_extract_epi32(bands, 2))};
    }

    NONET_INLINE bool any() const { return !_mm256_testz_si256(m_lanes, m_lanes); }

    NONET_INLINE WideBoxes operator&(WideBoxes other) const
    {
        return _mm256_and_si256(m_lanes, other.m_lanes);
    }
    NONET_INLINE WideBoxes operator|(WideBoxes other) const
    {
        return _mm256_or_si256(m_lanes, other.m_lanes);
    }
    NONET_INLINE WideBoxes operator^(WideBoxes other) const
    {
        return _mm256_xor_si256(m_lanes, other.m_lanes);
    }
    NONET_INLINE WideBoxes without(WideBoxes other) const
    {
        return _mm256_andnot_si256(other.m_lanes, m_lanes);
    }

    NONET_INLINE WideBoxes decremented() const { return _mm256_add_epi16(m_lanes, all(nineBits).m_lanes); }
    NONET_INLINE WideBoxes whereEmpty() const { return _mm256_cmpeq_epi16(m_lanes, _mm256_setzero_si256()); }

    template<int steps>
    NONET_INLINE WideBoxes fromRight() const
    {
        constexpr long long left = steps == 1 ? 0x0302'0100'0504'0302 : 0x0504'0302'0100'0504;
        constexpr long long right = left + 0x0808'0808'0808'0808;
        return _mm256_shuffle_epi8(m_lanes, _mm256_setr_epi64x(left, right, left, right));
    }

    template<int steps>
    NONET_INLINE WideBoxes fromBelow() const
    {
        return _mm256_permute4x64_epi64(m_lanes,
                                        steps == 1 ? _MM_SHUFFLE(1, 0, 2, 1) : _MM_SHUFFLE(2, 1, 0, 2));
    }

private:
    NONET_INLINE WideBoxes(__m256i lanes)
        : m_lanes(lanes)
    {}

    static NONET_INLINE __m128i eightBytes(const std::uint8_t *bytes)
    {
        return _mm_loadl_epi64(reinterpret_cast<const __m128i *>(bytes));
    }

    static NONET_INLINE WideBoxes lookUp(__m128i table, __m256i indices)
    {
        return _mm256_shuffle_epi8(_mm256_setr_m128i(table, table), indices);
    }

    __m256i m_lanes;
};

} // namespace nonet::detail
NONET_END_TARGET

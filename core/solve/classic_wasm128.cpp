#ifdef __EMSCRIPTEN__
#include "solve/classic_search.h"
#include "solve/packed_boxes.h"

#include <wasm_simd128.h>

namespace nonet::detail {
namespace {

/// The spare fourth word repeats the first.
struct Wasm128Bands {
    v128_t words;

    static NONET_INLINE Wasm128Bands all(std::uint32_t word) { return {wasm_u32x4_splat(word)}; }
    static NONET_INLINE Wasm128Bands of(std::uint32_t top, std::uint32_t middle, std::uint32_t bottom)
    {
        return {wasm_u32x4_make(top, middle, bottom, top)};
    }

    NONET_INLINE BoxBits bits() const
    {
        return {wasm_u64x2_extract_lane(words, 0), wasm_u32x4_extract_lane(words, 2)};
    }

    NONET_INLINE bool any() const { return wasm_v128_any_true(words); }

    NONET_INLINE Wasm128Bands operator&(Wasm128Bands other) const
    {
        return {wasm_v128_and(words, other.words)};
    }
    NONET_INLINE Wasm128Bands operator|(Wasm128Bands other) const
    {
        return {wasm_v128_or(words, other.words)};
    }
    NONET_INLINE Wasm128Bands operator^(Wasm128Bands other) const
    {
        return {wasm_v128_xor(words, other.words)};
    }
    NONET_INLINE Wasm128Bands operator+(Wasm128Bands other) const
    {
        return {wasm_i32x4_add(words, other.words)};
    }
    NONET_INLINE Wasm128Bands operator-(Wasm128Bands other) const
    {
        return {wasm_i32x4_sub(words, other.words)};
    }
    NONET_INLINE Wasm128Bands without(Wasm128Bands other) const
    {
        return {wasm_v128_andnot(words, other.words)};
    }

    template<int count>
    NONET_INLINE Wasm128Bands shiftedUp() const
    {
        return {wasm_i32x4_shl(words, count)};
    }

    template<int count>
    NONET_INLINE Wasm128Bands shiftedDown() const
    {
        return {wasm_u32x4_shr(words, count)};
    }

    template<int steps>
    NONET_INLINE Wasm128Bands rotated() const
    {
        return {wasm_i32x4_shuffle(words, words, steps, (steps + 1) % 3, (steps + 2) % 3, steps)};
    }
};

} // namespace

ClassicOutcome solveWithWasm128(const ClassicTask &task)
{
    return ClassicSearch<PackedBoxes<Wasm128Bands>>::run(task);
}

} // namespace nonet::detail
#endif

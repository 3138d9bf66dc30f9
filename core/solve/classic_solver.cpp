#include "solve/classic_solver.h"

#include "solve/target.h"

#include <algorithm>

#if defined(NONET_HAS_SSE4) && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace nonet::detail {
namespace {

#ifdef NONET_HAS_SSE4
/// Each level includes the ones before it.
enum class X86Level { Baseline, Sse4, Avx2, Avx512 };

#ifdef _MSC_VER
X86Level x86Level()
{
    const auto has = [](auto word, auto... bits) { return (((word >> bits) & 1) && ...); };
    int basic[4];
    __cpuid(basic, 1);
    if (!has(basic[2], 19, 20, 23)) // SSE4.1, SSE4.2, POPCNT
        return X86Level::Baseline;
    if (!has(basic[2], 27, 28) || !has(_xgetbv(0), 1, 2)) // The system saves the AVX registers.
        return X86Level::Sse4;
    int extended[4];
    __cpuidex(extended, 7, 0);
    if (!has(extended[1], 3, 5)) // BMI1, AVX2
        return X86Level::Sse4;
    const bool avx512 = has(extended[1], 16, 30, 31) && has(_xgetbv(0), 5, 6, 7); // F, BW, VL
    return avx512 ? X86Level::Avx512 : X86Level::Avx2;
}
#else
X86Level x86Level()
{
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("popcnt"))
        return X86Level::Baseline;
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi"))
        return X86Level::Sse4;
    const bool avx512 = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    return avx512 ? X86Level::Avx512 : X86Level::Avx2;
}
#endif
#endif

constexpr ClassicSolver builtSolvers[] = {
#ifdef NONET_HAS_AVX
    {"avx512", solveWithAvx512}, //
    {"avx2", solveWithAvx2},
#endif
#ifdef NONET_HAS_SSE4
    {"sse4", solveWithSse4},
#endif
#ifdef NONET_HAS_NEON
    {"neon", solveWithNeon},
#endif
#ifdef __EMSCRIPTEN__
    // An engine without SIMD refuses the whole module, so there is nothing to ask at run time.
    {"wasm128", solveWithWasm128},
#endif
    {"portable", solvePortably},
};

} // namespace

std::span<const ClassicSolver> classicSolvers()
{
#ifdef NONET_HAS_SSE4
    static const auto runnable = std::min(static_cast<std::size_t>(x86Level()) + 1, std::size(builtSolvers));
    return std::span(builtSolvers).last(runnable);
#else
    return builtSolvers;
#endif
}

} // namespace nonet::detail

#pragma once

// What the tuned solver needs from each compiler.

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define NONET_HAS_SSE4
// MinGW's GCC spills AVX registers to a stack that it does not align for them.
#if !defined(__MINGW32__) || defined(__clang__)
#define NONET_HAS_AVX
#endif
#elif defined(__aarch64__) || defined(_M_ARM64)
#define NONET_HAS_NEON
#endif

#define NONET_PRAGMA(text) _Pragma(#text)

#ifdef __GNUC__
#define NONET_INLINE inline __attribute__((always_inline))
#define NONET_UNROLL NONET_PRAGMA(GCC unroll 9)
#else
#define NONET_INLINE __forceinline
#define NONET_UNROLL
#endif

// Functions between BEGIN and END may use the instructions that the source file names in NONET_TARGET.
// Compiler flags would reach the inline functions of every header as well, and the linker could then
// hand those copies to code that runs on any processor. For the same reason, whatever stands between
// the two must be a template over the file's own vector type.
#if defined(NONET_TARGET) && defined(__clang__)
#define NONET_PUSH_TARGET(name)                                                                              \
    NONET_PRAGMA(clang attribute push(__attribute__((target(name))), apply_to = function))
#define NONET_BEGIN_TARGET NONET_PUSH_TARGET(NONET_TARGET)
#define NONET_END_TARGET NONET_PRAGMA(clang attribute pop)
#elif defined(NONET_TARGET) && defined(__GNUC__)
#define NONET_PUSH_TARGET(name) NONET_PRAGMA(GCC push_options) NONET_PRAGMA(GCC target(name))
#define NONET_BEGIN_TARGET NONET_PUSH_TARGET(NONET_TARGET)
#define NONET_END_TARGET NONET_PRAGMA(GCC pop_options)
#else
#define NONET_BEGIN_TARGET
#define NONET_END_TARGET
#endif

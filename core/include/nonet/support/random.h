#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace nonet {

/// Seeded random numbers (SplitMix64) that are the same on every platform.
/// The standard distributions and std::shuffle differ between standard libraries.
class Random
{
public:
    explicit constexpr Random(std::uint64_t seed)
        : m_state(seed)
    {}

    /// The generator for the `index`th of many tasks that share a seed, whatever order they run in.
    static constexpr Random forTask(std::uint64_t seed, std::uint64_t index)
    {
        return Random(Random(Random(seed).next() ^ index).next());
    }

    constexpr std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `bound` - 1. The bias, at most bound / 2^32, is far too small to matter here.
    constexpr int below(int bound)
    {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    template<typename Range>
    constexpr void shuffle(Range &&range)
    {
        for (int last = static_cast<int>(std::size(range)) - 1; last > 0; --last)
            std::swap(range[last], range[below(last + 1)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace nonet

#pragma once

#include <array>
#include <cstdint>

// The tuned solver treats the nine boxes at once. A box lies in a band (three rows) and a stack (three
// columns), and its nine cells are its spots, numbered in reading order.

namespace nonet::detail {

inline constexpr std::uint32_t nineBits = 0x1FF;

/// Nine bits for each box. A band takes 32 bits and a box ten, so that a spare bit catches its carry.
struct BoxBits {
    std::uint64_t upperBands = 0;
    std::uint64_t lowerBand = 0;

    static constexpr int bandWidth = 32;
    static constexpr int boxWidth = 10;
    static constexpr int width = 3 * bandWidth;

    static constexpr int bitOf(int box, int spot) { return box / 3 * bandWidth + box % 3 * boxWidth + spot; }

    /// The bits of one box, and above them those of later boxes.
    constexpr std::uint64_t from(int box) const
    {
        return (box < 6 ? upperBands : lowerBand) >> bitOf(box, 0) % 64;
    }

    constexpr bool any() const { return (upperBands | lowerBand) != 0; }
    constexpr void set(int bit) { (bit < 64 ? upperBands : lowerBand) |= std::uint64_t{1} << (bit % 64); }
};

/// The word of a band with `bits` in each of its boxes.
constexpr std::uint32_t inEachStack(std::uint32_t bits)
{
    return bits | bits << BoxBits::boxWidth | bits << 2 * BoxBits::boxWidth;
}

/// The cell's index in a grid.
constexpr int cellOfSpot(int box, int spot)
{
    return 27 * (box / 3) + 9 * (spot / 3) + 3 * (box % 3) + spot % 3;
}

/// What a bit stands for, where BoxBits hold a set of cells.
struct CellBit {
    BoxBits peers;
    int band = 0;
    int stack = 0;
    int spot = 0;
};

inline constexpr auto cellBits = [] {
    std::array<CellBit, BoxBits::width> table{};
    for (int box = 0; box < 9; ++box) {
        for (int spot = 0; spot < 9; ++spot) {
            CellBit &cell = table[BoxBits::bitOf(box, spot)];
            cell = {{}, box / 3, box % 3, spot};
            for (int other = 0; other < 9; ++other) {
                cell.peers.set(BoxBits::bitOf(box, other));
                cell.peers.set(BoxBits::bitOf(cell.band * 3 + other / 3, spot / 3 * 3 + other % 3));
                cell.peers.set(BoxBits::bitOf(other / 3 * 3 + cell.stack, other % 3 * 3 + spot % 3));
            }
        }
    }
    return table;
}();

/// For each byte that a grid may hold: every digit for an empty cell, and none for what is not a digit.
inline constexpr auto startingCandidates = [] {
    std::array<std::uint16_t, 256> table{nineBits};
    for (int digit = 1; digit <= 9; ++digit)
        table[digit] = static_cast<std::uint16_t>(1 << (digit - 1));
    return table;
}();

} // namespace nonet::detail

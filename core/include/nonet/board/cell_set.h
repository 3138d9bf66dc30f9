#pragma once

#include <nonet/board/digit_set.h>

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <initializer_list>

namespace nonet {

/// A cell's place on the board, counted from 0, row by row.
using Cell = int;

inline constexpr int maxCells = maxSize * maxSize;

class CellSet
{
    using Words = std::array<std::uint64_t, maxCells / 64>;

public:
    struct End {
    };

    /// Walks a copy, so the set may change during the loop.
    class Iterator
    {
    public:
        explicit constexpr Iterator(const Words &words)
            : m_words(words)
            , m_bits(words[0])
        {
            skipEmptyWords();
        }
        constexpr Cell operator*() const { return m_word * 64 + std::countr_zero(m_bits); }
        constexpr Iterator &operator++()
        {
            m_bits &= m_bits - 1;
            skipEmptyWords();
            return *this;
        }
        constexpr bool operator==(End /*end*/) const { return m_bits == 0; }

    private:
        constexpr void skipEmptyWords()
        {
            while (m_bits == 0 && m_word + 1 < maxCells / 64)
                m_bits = m_words[++m_word];
        }

        Words m_words;
        std::uint64_t m_bits;
        int m_word = 0;
    };

    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells)
    {
        for (const Cell cell : cells)
            insert(cell);
    }

    constexpr bool empty() const { return (m_words[0] | m_words[1] | m_words[2] | m_words[3]) == 0; }
    constexpr int count() const
    {
        int total = 0;
        for (const std::uint64_t word : m_words)
            total += word == 0 ? 0 : std::popcount(word);
        return total;
    }
    constexpr bool contains(Cell cell) const { return (m_words[cell >> 6] & bit(cell)) != 0; }
    constexpr bool containsAll(const CellSet &other) const { return (other - *this).empty(); }
    constexpr bool intersects(const CellSet &other) const { return !(*this & other).empty(); }
    /// The lowest cell of a set that is not empty.
    constexpr Cell first() const { return *begin(); }

    constexpr void insert(Cell cell) { m_words[cell >> 6] |= bit(cell); }
    constexpr void erase(Cell cell) { m_words[cell >> 6] &= ~bit(cell); }

    constexpr CellSet operator|(const CellSet &other) const { return combined(other, std::bit_or()); }
    constexpr CellSet operator&(const CellSet &other) const { return combined(other, std::bit_and()); }
    constexpr CellSet operator-(const CellSet &other) const
    {
        return combined(other, [](std::uint64_t kept, std::uint64_t taken) { return kept & ~taken; });
    }
    constexpr CellSet &operator|=(const CellSet &other) { return *this = *this | other; }
    constexpr CellSet &operator&=(const CellSet &other) { return *this = *this & other; }
    constexpr CellSet &operator-=(const CellSet &other) { return *this = *this - other; }
    constexpr bool operator==(const CellSet &) const = default;

    constexpr Iterator begin() const { return Iterator(m_words); }
    constexpr End end() const { return {}; }

private:
    static constexpr std::uint64_t bit(Cell cell) { return std::uint64_t{1} << (cell & 63); }

    template<typename Operation>
    constexpr CellSet combined(const CellSet &other, Operation operation) const
    {
        CellSet set;
        set.m_words = {operation(m_words[0], other.m_words[0]), operation(m_words[1], other.m_words[1]),
                       operation(m_words[2], other.m_words[2]), operation(m_words[3], other.m_words[3])};
        return set;
    }

    Words m_words{};
};

} // namespace nonet

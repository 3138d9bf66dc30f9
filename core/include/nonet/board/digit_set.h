#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace nonet {

/// From 1 to the board's size; 0 stands for an empty cell.
using Digit = int;

inline constexpr int maxSize = 16;

class DigitSet
{
public:
    class Iterator
    {
    public:
        explicit constexpr Iterator(unsigned bits)
            : m_bits(bits)
        {}
        constexpr Digit operator*() const { return std::countr_zero(m_bits) + 1; }
        constexpr Iterator &operator++()
        {
            m_bits &= m_bits - 1;
            return *this;
        }
        constexpr bool operator==(const Iterator &) const = default;

    private:
        unsigned m_bits;
    };

    constexpr DigitSet() = default;
    constexpr DigitSet(std::initializer_list<Digit> digits)
    {
        for (const Digit digit : digits)
            insert(digit);
    }

    /// Bit 0 is the digit 1.
    static constexpr DigitSet fromBits(unsigned bits)
    {
        DigitSet set;
        set.m_bits = static_cast<std::uint16_t>(bits);
        return set;
    }
    /// Empty for the digit 0.
    static constexpr DigitSet of(Digit digit) { return fromBits((1U << digit) >> 1); }
    static constexpr DigitSet upTo(int size) { return fromBits((1U << size) - 1); }

    constexpr unsigned bits() const { return m_bits; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int count() const { return std::popcount(m_bits); }
    constexpr bool isSingle() const { return m_bits != 0 && (m_bits & (m_bits - 1)) == 0; }
    constexpr bool contains(Digit digit) const { return intersects(of(digit)); }
    constexpr bool containsAll(DigitSet other) const { return (other - *this).empty(); }
    constexpr bool intersects(DigitSet other) const { return (m_bits & other.m_bits) != 0; }
    /// The lowest digit of a set that is not empty.
    constexpr Digit first() const { return *begin(); }

    constexpr void insert(Digit digit) { *this |= of(digit); }
    constexpr void erase(Digit digit) { *this -= of(digit); }

    constexpr DigitSet operator|(DigitSet other) const { return fromBits(bits() | other.bits()); }
    constexpr DigitSet operator&(DigitSet other) const { return fromBits(bits() & other.bits()); }
    constexpr DigitSet operator-(DigitSet other) const { return fromBits(bits() & ~other.bits()); }
    constexpr DigitSet &operator|=(DigitSet other) { return *this = *this | other; }
    constexpr DigitSet &operator&=(DigitSet other) { return *this = *this & other; }
    constexpr DigitSet &operator-=(DigitSet other) { return *this = *this - other; }
    constexpr bool operator==(const DigitSet &) const = default;

    constexpr Iterator begin() const { return Iterator(m_bits); }
    constexpr Iterator end() const { return Iterator(0); }

private:
    std::uint16_t m_bits = 0;
};

} // namespace nonet

#pragma once

#include "logic/link_graph.h"

#include <bit>

namespace nonet::detail {

/// A set of a LinkGraph's candidates, by their numbers.
class NumberSet
{
public:
    /// The hardest 9x9 puzzles have under 300 candidates.
    static constexpr int capacity = 384;

    bool contains(int number) const { return (m_words[number >> 6] & bit(number)) != 0; }
    void insert(int number) { m_words[number >> 6] |= bit(number); }
    void erase(int number) { m_words[number >> 6] &= ~bit(number); }

    bool empty() const
    {
        std::uint64_t any = 0;
        for (const std::uint64_t word : m_words)
            any |= word;
        return any == 0;
    }
    int count() const
    {
        int total = 0;
        for (const std::uint64_t word : m_words)
            total += std::popcount(word);
        return total;
    }
    /// The lowest number, or -1.
    int first() const
    {
        for (int word = 0; word < words; ++word) {
            if (m_words[word] != 0)
                return 64 * word + std::countr_zero(m_words[word]);
        }
        return -1;
    }
    template<typename Visit>
    void forEach(const Visit &visit) const
    {
        for (int word = 0; word < words; ++word) {
            for (std::uint64_t bits = m_words[word]; bits != 0; bits &= bits - 1)
                visit(64 * word + std::countr_zero(bits));
        }
    }

    NumberSet &operator|=(const NumberSet &other)
    {
        for (int word = 0; word < words; ++word)
            m_words[word] |= other.m_words[word];
        return *this;
    }
    NumberSet &operator&=(const NumberSet &other)
    {
        for (int word = 0; word < words; ++word)
            m_words[word] &= other.m_words[word];
        return *this;
    }
    NumberSet &operator-=(const NumberSet &other)
    {
        for (int word = 0; word < words; ++word)
            m_words[word] &= ~other.m_words[word];
        return *this;
    }
    friend NumberSet operator|(NumberSet a, const NumberSet &b) { return a |= b; }
    friend NumberSet operator&(NumberSet a, const NumberSet &b) { return a &= b; }
    friend NumberSet operator-(NumberSet a, const NumberSet &b) { return a -= b; }

private:
    static constexpr int words = capacity / 64;
    static std::uint64_t bit(int number) { return std::uint64_t{1} << (number & 63); }

    std::array<std::uint64_t, words> m_words{};
};

/// What is left of a board under some suppositions. It is flat, so a further supposition starts with a copy.
struct Standing {
    static constexpr int mostGroups = 512;

    NumberSet alive;                             ///< Not known to be false.
    NumberSet truths;                            ///< Known to be true.
    std::array<std::uint8_t, mostGroups> left{}; ///< By group: how many members are alive.
};

/// A LinkGraph with its weak links as sets, for reasoning about many suppositions quickly.
class ChainNet
{
public:
    /// Nothing for a board that has rules beside its houses, or too many candidates.
    static std::optional<ChainNet> of(const Candidates &board);

    const Geometry &geometry() const { return *m_geometry; }
    const LinkGraph &graph() const { return m_graph; }
    /// The board before any supposition.
    const Standing &start() const { return m_start; }
    /// The candidates that are false if this one is true.
    const NumberSet &conflicts(int number) const { return m_conflicts[number]; }

    /// The first two members of the group that are alive.
    std::array<int, 2> pairIn(int group, const Standing &standing) const;
    /// Those who conflict with all the members of the group that are alive, given what each `excludes`.
    NumberSet excludedByAll(int group, const Standing &standing, std::span<const NumberSet> excludes) const;
    NumberSet excludedByAll(int group, const Standing &standing) const
    {
        return excludedByAll(group, standing, m_conflicts);
    }

private:
    explicit ChainNet(const Candidates &board)
        : m_geometry(&board.geometry())
        , m_graph(board)
    {}

    const Geometry *m_geometry;
    LinkGraph m_graph;
    Standing m_start;
    std::vector<NumberSet> m_conflicts;
};

} // namespace nonet::detail

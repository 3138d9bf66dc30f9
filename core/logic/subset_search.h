#pragma once

#include <nonet/logic/candidates.h>

#include <array>

namespace nonet::detail {

/// Some of the places of a house or the lines of a board, counted from 1 as digits are.
using PlaceSet = DigitSet;

inline CellSet cellsAt(const House &house, PlaceSet places)
{
    CellSet cells;
    for (const int place : places)
        cells.insert(house.cells[place - 1]);
    return cells;
}

/// Finds a few sets whose union is small: the common core of naked and hidden subsets, fish and almost
/// locked sets.
class SubsetSearch
{
public:
    /// Looks for `size` sets that have at most `limit` members between them.
    SubsetSearch(int size, int limit)
        : m_size(size)
        , m_limit(limit)
    {}

    /// `label` is from 1 to maxSize. Sets of one member are left to the singles.
    void add(int label, DigitSet members)
    {
        if (!members.empty() && !members.isSingle() && members.count() <= m_limit)
            m_sets[m_count++] = {label, members};
    }

    /// Calls `visit(labels, members)` for each choice until it returns true, and says whether it did.
    template<typename Visit>
    bool run(const Visit &visit) const
    {
        return extend(0, m_size, {}, {}, visit);
    }

private:
    template<typename Visit>
    bool extend(int first, int missing, DigitSet labels, DigitSet members, const Visit &visit) const
    {
        if (missing == 0)
            return visit(labels, members);
        for (int i = first; i + missing <= m_count; ++i) {
            const DigitSet joined = members | m_sets[i].members;
            if (joined.count() <= m_limit
                && extend(i + 1, missing - 1, labels | DigitSet::of(m_sets[i].label), joined, visit))
                return true;
        }
        return false;
    }

    struct Labelled {
        int label = 0;
        DigitSet members;
    };

    int m_size;
    int m_limit;
    int m_count = 0;
    std::array<Labelled, maxSize> m_sets;
};

/// A search among the candidates of a house's cells, labelled by their places.
inline SubsetSearch cellSubsets(const Candidates &board, const House &house, int size, int limit)
{
    SubsetSearch subsets(size, limit);
    int place = 0;
    for (const Cell cell : house.cells)
        subsets.add(++place, board[cell]);
    return subsets;
}

} // namespace nonet::detail

#pragma once

#include <nonet/board/grid.h>

namespace nonet {

/// A puzzle with whatever a player has written on it.
struct Position {
    Position()
        : Position(Grid())
    {}
    explicit Position(const Grid &puzzle)
        : givens(puzzle)
        , entries(puzzle.sharedGeometry())
        , notes(puzzle.geometry().cellCount())
    {}

    /// Givens and entries together.
    Grid digits() const
    {
        Grid all = givens;
        for (const Cell cell : entries.filledCells() - givens.filledCells())
            all.set(cell, entries[cell]);
        return all;
    }

    bool operator==(const Position &) const = default;

    Grid givens;
    Grid entries;                ///< Empty wherever there is a given.
    std::vector<DigitSet> notes; ///< By cell.
};

} // namespace nonet

#pragma once

#include "board/rules.h"

#include <nonet/board/drawing.h>

#include <optional>

namespace nonet::detail {

/// All that the library knows about one kind of constraint. Each has its file in core/constraints.
struct ConstraintKind {
    std::string_view key;
    /// Otherwise a constraint's cells are kept in ascending order.
    bool isOrdered = false;
    /// Takes all of a board's constraints of this kind, whose cells are on it, with none twice in one.
    std::optional<ShapeFault> (*check)(std::span<const Constraint>, int size);
    void (*lower)(const Constraint &, RuleBuilder &);
    /// The constraint may be one that check() refuses.
    void (*draw)(const Constraint &, int size, BoardDrawing &);
    /// Makes the constraint that holds once every digit counts from the other end. Without this, shuffling
    /// leaves the digits alone.
    void (*countDown)(Constraint &, int size) = nullptr;
};

/// The table in core/constraints/kinds.cpp.
std::span<const ConstraintKind *const> constraintKinds();
/// Null for an unknown key.
const ConstraintKind *kindWithKey(std::string_view key);

/// The fault of the first of `constraints` that is not sound.
std::optional<ShapeFault> firstUnsound(std::span<const Constraint> constraints, int size,
                                       bool (*isSound)(const Constraint &, int size));

inline CellSet cellSetOf(const Constraint &constraint)
{
    CellSet cells;
    for (const Cell cell : constraint.cells)
        cells.insert(cell);
    return cells;
}

inline Point centreOf(Cell cell, int size)
{
    const int row = cell / size;
    return {cell % size + 0.5, row + 0.5};
}

} // namespace nonet::detail

#pragma once

#include "model/board/cell_view.h"

#include <nonet/board/shape.h>

#include <QCoreApplication>

#include <span>

namespace nonet {

/// What a screen reader says about a cell.
class CellDescription
{
    Q_DECLARE_TR_FUNCTIONS(CellDescription)

public:
    /// `constraints` are all those of the shape.
    static QString of(const CellView &cell, Cell place, const Shape &shape,
                      std::span<const Constraint> constraints);
};

} // namespace nonet

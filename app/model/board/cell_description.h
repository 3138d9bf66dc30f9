#pragma once

#include "model/board/cell_model.h"

#include <QCoreApplication>

namespace nonet {

/// What a screen reader says about a cell.
class CellDescription
{
    Q_DECLARE_TR_FUNCTIONS(CellDescription)

public:
    static QString of(const CellView &cell, Cell place, const Shape &shape);

private:
    /// What a sighted player reads from the lines round the cell.
    static QStringList surroundings(Cell place, const Shape &shape);
};

} // namespace nonet

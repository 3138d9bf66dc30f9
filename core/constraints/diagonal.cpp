// The two long diagonals each hold every digit once.

#include "constraints/diagonal.h"

#include "board/constraint_kind.h"

namespace nonet::detail {
namespace {

std::optional<ShapeFault> checkDiagonals(std::span<const Constraint> all, int size)
{
    return firstUnsound(all, size,
                        [](const Constraint &each, int side) { return each == bothDiagonals(side); });
}

void lowerDiagonals(const Constraint & /*diagonals*/, RuleBuilder &rules)
{
    const int size = rules.size();
    std::vector<Cell> falling;
    std::vector<Cell> rising;
    for (int row = 0; row < size; ++row) {
        falling.push_back(row * size + row);
        rising.push_back(row * size + size - 1 - row);
    }
    rules.house(HouseKind::Diagonal, 0, falling);
    rules.house(HouseKind::Diagonal, 1, rising);
}

void drawDiagonals(const Constraint &diagonals, int size, BoardDrawing &drawing)
{
    const double side = size;
    for (const Cell cell : diagonals.cells)
        drawing.ornaments.emplace_back(Square{centreOf(cell, size), 1, Ink::Shading});
    drawing.ornaments.emplace_back(Path{{{0, 0}, {side, side}}, 0.1, Ink::Guide});
    drawing.ornaments.emplace_back(Path{{{side, 0}, {0, side}}, 0.1, Ink::Guide});
}

} // namespace

Constraint bothDiagonals(int size)
{
    Constraint diagonals{"diagonal"};
    for (Cell cell = 0; cell < size * size; ++cell) {
        if (cell / size == cell % size || cell / size + cell % size == size - 1)
            diagonals.cells.push_back(cell);
    }
    return diagonals;
}

extern const ConstraintKind diagonalKind{.key = "diagonal",
                                         .check = checkDiagonals,
                                         .lower = lowerDiagonals,
                                         .draw = drawDiagonals,
                                         .countDown = [](Constraint &, int) {}};

} // namespace nonet::detail

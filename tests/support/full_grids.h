#pragma once

#include "generate/cage_layout.h"
#include "generate/random_jigsaw.h"
#include "generate/random_solution.h"
#include "support/mixed_boards.h"

#include <algorithm>

namespace nonet::test {

/// The digits of `grid` on another board of its size.
inline Grid movedTo(const Grid &grid, GeometryPtr geometry)
{
    Grid moved(std::move(geometry));
    std::ranges::copy(grid.bytes(), moved.bytes().begin());
    return moved;
}

/// The number of ways to mix diagonals, regions and cages.
inline constexpr int mixtures = 8;

/// A full grid on a random board of one of the mixtures. Its cages may leave gaps.
inline Grid randomFullGrid(int size, int mixture, Random &random)
{
    std::optional<Grid> solution;
    detail::Effort effort;
    while (!solution) {
        Shape shape = (mixture & 1) != 0 ? detail::randomJigsaw(size, random)->shape() : Shape{.size = size};
        shape.diagonals = (mixture & 2) != 0;
        solution = detail::randomSolution(*Geometry::make(shape), random, effort);
    }
    if ((mixture & 4) == 0)
        return *solution;
    Shape shape = detail::CageLayout(*solution, {1, 1, 1, 1}, random).geometry()->shape();
    random.shuffle(shape.cages);
    shape.cages.resize(shape.cages.size() - random.below(size - 1));
    return movedTo(*solution, *Geometry::make(shape));
}

} // namespace nonet::test

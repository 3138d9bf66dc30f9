#pragma once

#include <nonet/board/grid.h>
#include <nonet/support/random.h>

namespace nonet::test {

/// Up to `clues` random digits, none of which clash. The grid may have any number of solutions.
inline Grid scatteredGrid(Random &random, int clues)
{
    Grid grid;
    for (int attempt = 0; attempt < 1000 && clues > 0; ++attempt) {
        const Cell cell = random.below(81);
        const Digit digit = 1 + random.below(9);
        if (grid.candidates(cell).contains(digit)) {
            grid.set(cell, digit);
            --clues;
        }
    }
    return grid;
}

/// The kind of grid on which a search can wander for long: 10 to 25 scattered clues.
inline Grid sparseGrid(Random &random)
{
    return scatteredGrid(random, 10 + random.below(16));
}

} // namespace nonet::test

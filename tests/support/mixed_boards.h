#pragma once

#include <nonet/generate/generate.h>

#include <cstdlib>

namespace nonet::test {

/// Any mixture of variants, including those that the dealer does not offer.
struct BoardRecipe {
    int size = 9;
    bool diagonals = false;
    bool jigsaw = false;
    bool tallBoxes = false;
    int cagedPercent = 0; ///< Roughly how much of the board the cages cover.
    int thermometers = 0;
    int parityMarks = 0;
};

inline std::vector<BoardRecipe> everyRecipe()
{
    return {{.size = 4},
            {.size = 4, .cagedPercent = 100},
            {.size = 6, .tallBoxes = true},
            {.size = 6, .diagonals = true},
            {.size = 6, .jigsaw = true},
            {.size = 6, .cagedPercent = 100},
            {.size = 6, .diagonals = true, .jigsaw = true, .cagedPercent = 60},
            {.size = 8, .tallBoxes = true, .cagedPercent = 70},
            {.size = 9, .diagonals = true},
            {.size = 9, .jigsaw = true},
            {.size = 9, .diagonals = true, .jigsaw = true},
            {.size = 9, .cagedPercent = 100},
            {.size = 9, .cagedPercent = 40},
            {.size = 9, .diagonals = true, .jigsaw = true, .cagedPercent = 100},
            {.size = 12, .jigsaw = true},
            {.size = 12, .diagonals = true, .cagedPercent = 100},
            {.size = 16},
            {.size = 16, .cagedPercent = 100},
            {.size = 4, .thermometers = 2},
            {.size = 6, .jigsaw = true, .thermometers = 4, .parityMarks = 5},
            {.size = 9, .thermometers = 12},
            {.size = 9, .parityMarks = 20},
            {.size = 9, .diagonals = true, .cagedPercent = 40, .thermometers = 6, .parityMarks = 6},
            {.size = 16, .thermometers = 20, .parityMarks = 20}};
}

/// By rows and columns, and so independently of the core's own check.
inline bool isInOnePiece(CellSet cells, int size)
{
    std::vector<Cell> reached{cells.first()};
    cells.erase(reached[0]);
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Cell from = reached[next];
        for (const Cell to : cells) {
            if (std::abs(to / size - from / size) + std::abs(to % size - from % size) == 1) {
                cells.erase(to);
                reached.push_back(to);
            }
        }
    }
    return cells.empty();
}

/// Two cells with the same digit can change regions, and the grid is still a solution.
inline void tradeRegions(std::vector<int> &regions, const Grid &solution, Random &random)
{
    const int count = solution.geometry().cellCount();
    const auto isWhole = [&](Cell start) {
        CellSet cells;
        for (Cell cell = 0; cell < count; ++cell) {
            if (regions[cell] == regions[start])
                cells.insert(cell);
        }
        return isInOnePiece(cells, solution.geometry().size());
    };
    for (int attempt = 0; attempt < 60 * count; ++attempt) {
        const Cell one = random.below(count);
        const Cell other = random.below(count);
        if (solution[one] != solution[other])
            continue;
        std::swap(regions[one], regions[other]);
        if (!isWhole(one) || !isWhole(other))
            std::swap(regions[one], regions[other]);
    }
}

/// Each cage wanders right and down, through one to five cells.
inline std::vector<Cage> wanderingCages(const Grid &solution, int percent, Random &random)
{
    const int size = solution.geometry().size();
    std::vector<Cage> cages;
    for (CellSet free = solution.geometry().cells(); !free.empty();) {
        Cage cage;
        DigitSet digits;
        Cell cell = free.first();
        for (int room = 2 + random.below(4); room > 0; --room) {
            cage.cells.insert(cell);
            cage.sum += solution[cell];
            digits.insert(solution[cell]);
            free.erase(cell);
            const auto isOpen = [&](Cell next) {
                return next < size * size && free.contains(next) && !digits.contains(solution[next]);
            };
            const bool right = (cell + 1) % size != 0 && isOpen(cell + 1);
            const bool down = isOpen(cell + size);
            if (!right && !down)
                break;
            cell += right && (!down || random.below(2) == 0) ? 1 : size;
        }
        if (random.below(100) < percent)
            cages.push_back(cage);
    }
    return cages;
}

/// It climbs from a random cell to touching ones. Thermometers may cross.
inline Constraint climbingThermometer(const Grid &solution, Random &random)
{
    const int size = solution.geometry().size();
    std::vector<Cell> cells;
    while (cells.size() < 2) {
        cells = {random.below(size * size)};
        for (int attempt = 0; attempt < 12; ++attempt) {
            const int row = cells.back() / size + random.below(3) - 1;
            const int column = cells.back() % size + random.below(3) - 1;
            if (std::min(row, column) >= 0 && std::max(row, column) < size
                && solution[row * size + column] > solution[cells.back()])
                cells.push_back(row * size + column);
        }
    }
    return {"thermometer", cells};
}

inline Grid solvedBoard(const BoardRecipe &recipe, Random &random)
{
    const GeometryPtr plain = *Geometry::make({.size = recipe.size, .diagonals = recipe.diagonals});
    const Grid full = *generate({.geometry = plain, .clues = plain->cellCount()}, random);
    Shape shape = plain->shape();
    Grid digits(plain);
    for (const Cell cell : plain->cells()) {
        const Cell source = recipe.tallBoxes ? plain->cellAt(cell % recipe.size, cell / recipe.size) : cell;
        digits.set(cell, full[source]);
        shape.regions.push_back(plain->boxOf(source).number);
    }
    if (recipe.jigsaw)
        tradeRegions(shape.regions, digits, random);
    shape.cages = wanderingCages(digits, recipe.cagedPercent, random);
    for (int count = 0; count < recipe.thermometers; ++count)
        shape.constraints.push_back(climbingThermometer(digits, random));
    for (int count = 0; count < recipe.parityMarks; ++count) {
        const Cell cell = random.below(plain->cellCount());
        shape.constraints.push_back({digits[cell] % 2 == 1 ? "odd" : "even", {cell}});
    }
    return Grid::fromLine(digits.toLine(), *Geometry::make(std::move(shape))).value();
}

/// Keeps each digit with a chance of `percent`.
inline Grid partOf(Grid grid, int percent, Random &random)
{
    for (const Cell cell : grid.geometry().cells()) {
        if (random.below(100) >= percent)
            grid.set(cell, 0);
    }
    return grid;
}

} // namespace nonet::test

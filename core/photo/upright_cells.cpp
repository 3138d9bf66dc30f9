#include "photo/upright_cells.h"

namespace nonet::photo {

namespace {

/// So many digits vote on the turn.
constexpr int turnWitnesses = 16;

using CellGuesses = std::array<CellGuess, 81>;

/// The cells that most surely hold a digit, whichever way up.
std::vector<Cell> surestDigits(const CellGuesses &guesses)
{
    std::array<float, 81> sureness{};
    std::ranges::transform(guesses, sureness.begin(), [](const CellGuess &guess) {
        return guess.against[0] + std::max(guess.turned, 0.0F);
    });
    std::vector<Cell> cells;
    while (cells.size() < turnWitnesses) {
        const auto surest = std::ranges::max_element(sureness);
        if (*surest <= 0)
            break;
        cells.push_back(Cell(surest - sureness.begin()));
        *surest = 0;
    }
    return cells;
}

/// No one cell decides. Upside down, 6, 8 and 9 look upright, so they count the same for both turns.
float uprightness(const CellGuess &guess)
{
    return guess.likeliest == 0 ? -2 : std::clamp(-guess.turned, -6.0F, 3.0F);
}

int turnsToUpright(const DigitNet &net, const std::vector<CellPatch> &patches, const CellGuesses &asFound,
                   const CancelToken &cancel)
{
    // Most pictures are the right way up.
    std::array<float, 4> scores{3, 0, 0, 0};
    for (const Cell cell : surestDigits(asFound)) {
        scores[0] += uprightness(asFound[cell]);
        for (int turns = 1; turns < 4 && !cancel.cancelled(); ++turns)
            scores[turns] += uprightness(net.guess(turned(patches[cell].patch, turns)));
    }
    return int(std::ranges::max_element(scores) - scores.begin());
}

} // namespace

UprightCells readUprightCells(const GreyImage &image, const FoundGrid &grid, const CancelToken &cancel)
{
    const DigitNet net;
    const std::vector<CellPatch> patches = cellPatches(image, grid, cancel);
    CellGuesses asFound;
    for (Cell cell = 0; cell < 81 && !cancel.cancelled(); ++cell)
        asFound[cell] = net.guess(patches[cell].patch);
    const int turns = turnsToUpright(net, patches, asFound, cancel);

    UprightCells upright{{}, SeenCells(81)};
    for (int corner = 0; corner < 100; ++corner) {
        const int found = beforeTurning(corner, 10, turns);
        upright.mesh.corners[corner / 10][corner % 10] = grid.mesh.corners[found / 10][found % 10];
    }
    for (Cell cell = 0; cell < 81 && !cancel.cancelled(); ++cell) {
        const CellPatch &found = patches[beforeTurning(cell, 9, turns)];
        const Patch patch = turned(found.patch, turns);
        upright.cells[cell] = {turns == 0 ? asFound[cell] : net.guess(patch), found.shades, patch};
    }
    return upright;
}

} // namespace nonet::photo

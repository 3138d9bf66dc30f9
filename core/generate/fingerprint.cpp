#include "generate/fingerprint.h"

#include <nonet/support/random.h>

#include <numeric>

namespace nonet::detail {
namespace {

struct PlacedClue {
    std::array<int, 2> line;  ///< Row and column.
    std::array<int, 2> chute; ///< Band and stack; on a jigsaw, the region twice.
    Digit digit;
};

std::vector<PlacedClue> placedClues(const Grid &puzzle)
{
    const Geometry &geometry = puzzle.geometry();
    std::vector<PlacedClue> clues;
    for (const Cell cell : puzzle.filledCells()) {
        const int row = geometry.rowOf(cell).number;
        const int column = geometry.columnOf(cell).number;
        const int region = geometry.boxOf(cell).number;
        const auto chute = geometry.boxWidth() == 0
                               ? std::array{region, region}
                               : std::array{row / geometry.boxHeight(), column / geometry.boxWidth()};
        clues.push_back({{row, column}, chute, puzzle[cell]});
    }
    return clues;
}

/// What two clues have in common, with the direction `across` counted first.
std::uint64_t kinship(const PlacedClue &one, const PlacedClue &other, int across)
{
    std::uint64_t shared = one.digit == other.digit ? 1 : 0;
    for (const int direction : {across, 1 - across}) {
        shared = shared * 4 + (one.line[direction] == other.line[direction] ? 2 : 0)
                 + (one.chute[direction] == other.chute[direction] ? 1 : 0);
    }
    return shared;
}

/// Colour refinement: each round, a clue's colour takes in every clue's colour and kinship with it.
std::uint64_t refinedColours(const std::vector<PlacedClue> &clues, int across)
{
    constexpr int rounds = 3;
    std::vector<std::uint64_t> colours(clues.size());
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::uint64_t> next(clues.size());
        for (std::size_t one = 0; one < clues.size(); ++one) {
            for (std::size_t other = 0; other < clues.size(); ++other)
                next[one] += Random(colours[other] + kinship(clues[one], clues[other], across)).next();
        }
        colours = std::move(next);
    }
    return Random(std::reduce(colours.begin(), colours.end())).next();
}

} // namespace

std::uint64_t fingerprint(const Grid &puzzle)
{
    const std::vector<PlacedClue> clues = placedClues(puzzle);
    return refinedColours(clues, 0) + refinedColours(clues, 1);
}

} // namespace nonet::detail

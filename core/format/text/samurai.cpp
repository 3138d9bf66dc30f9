#include <nonet/format/rule_mark.h>

#include <algorithm>
#include <cstring>

namespace nonet {
namespace {

/// The first cells of the corner boxes. Two that lie opposite add up to the last.
constexpr std::array cornerBoxes{0, 6, 54, 60};

bool isSamuraiCentre(const PuzzleRecord &centre, std::span<const PuzzleRecord> grids)
{
    // Sparse puzzles have like corners by chance.
    constexpr int fewestSharedGivens = 4;
    std::ptrdiff_t sharedGivens = 0;
    for (const Cell corner : cornerBoxes) {
        const std::uint8_t *const own = &centre.givenDigits()[corner];
        const auto sharesBox = [&](const PuzzleRecord &other) {
            const std::uint8_t *const theirs = &other.givenDigits()[cornerBoxes.back() - corner];
            const auto differs = [=](int row) { return std::memcmp(own + row, theirs + row, 3) != 0; };
            return &other != &centre && !differs(0) && !differs(9) && !differs(18);
        };
        if (std::ranges::none_of(grids, sharesBox))
            return false;
        for (const int row : {0, 9, 18})
            sharedGivens += 3 - std::count(own + row, own + row + 3, 0);
    }
    return sharedGivens >= fewestSharedGivens;
}

} // namespace

std::optional<Refusal> refusalAsSamurai(std::span<const PuzzleRecord> grids)
{
    const auto isCentre = [grids](const PuzzleRecord &grid) { return isSamuraiCentre(grid, grids); };
    if (grids.size() != samuraiGrids || std::ranges::none_of(grids, isCentre))
        return std::nullopt;
    return Refusal{.problem = ReadProblem::UnsupportedVariant, .line = grids[0].line(), .name = "Samurai"};
}

} // namespace nonet

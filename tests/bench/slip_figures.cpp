// Spoils dealt puzzles with random slips, and counts how often likelySlips() points at a real one.
// Usage: slip_figures [PUZZLES] [SEED]

#include <nonet/game/slips.h>
#include <nonet/generate/generate.h>
#include <nonet/solve/solve.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace nonet {
namespace {

/// Each kind of slip is as likely as the next, and so is each wrong digit: the search's odds are not used.
/// Returns the cells whose digits are then wrong.
CellSet spoil(Grid &givens, Random &random)
{
    const Grid before = givens;
    const int size = givens.geometry().size();
    // A puzzle may have no two givens side by side to swap.
    for (int attempt = 0, kind = 0; givens == before; ++attempt) {
        kind = attempt % 1000 == 0 ? random.below(5) : kind;
        const Cell cell = random.below(size * size);
        const Cell rowEnd = cell - cell % size + size - 1;
        const Cell other = cell + std::array{-1, 1, -size, size}[random.below(4)];
        const bool besideIt =
            other >= 0 && other < size * size && (other / size == cell / size || other % size == cell % size);
        if (kind == (givens[cell] != 0 ? 0 : 1)) {
            givens.set(cell, 1 + random.below(size));
        } else if (kind == 2 && givens[cell] != 0 && besideIt && givens[other] == 0) {
            givens.set(other, givens[cell]);
            givens.set(cell, 0);
        } else if (kind == 3 && cell < rowEnd && givens[cell] != 0 && givens[cell + 1] != 0) {
            givens.set(cell, before[cell + 1]);
            givens.set(cell + 1, before[cell]);
        } else if (kind == 4 && givens[cell] == 0) {
            // A blank is not typed.
            for (Cell each = cell; each <= rowEnd; ++each)
                givens.set(each, each < rowEnd ? before[each + 1] : 0);
        }
    }
    CellSet wrong;
    for (const Cell cell : givens.filledCells()) {
        if (givens[cell] != before[cell])
            wrong.insert(cell);
    }
    return wrong;
}

struct Trial {
    const char *name;
    Request request;
    int slips = 1;
    int rowsTyped = maxSize;
    int fewer = 1; ///< Slow boards are dealt this many times less often.
};

void measure(const Trial &trial, int puzzles, Random random)
{
    // As the editor allows.
    constexpr std::int64_t work = 600'000'000;
    int cases = 0;
    int found = 0;
    int offered = 0;
    int restored = 0;
    std::clock_t slowest = 0;
    for (int dealt = 0; dealt < puzzles / trial.fewer; ++dealt) {
        const Grid puzzle = *generate(trial.request, random);
        const int cells = puzzle.geometry().cellCount();
        for (int round = 0; round < 5; ++round) {
            Grid givens = puzzle;
            CellSet wrong;
            for (int slip = 0; slip < trial.slips; ++slip)
                wrong |= spoil(givens, random);
            for (Cell cell = trial.rowsTyped * puzzle.geometry().size(); cell < cells; ++cell)
                givens.set(cell, 0);
            if (solve(givens).solutions != Solutions::None)
                continue;
            const std::clock_t start = std::clock();
            const LikelySlips slips = likelySlips(givens, {}, work / cells / cells);
            slowest = std::max(slowest, std::clock() - start);
            ++cases;
            found +=
                std::ranges::any_of(slips.suspects, [&](Cell cell) { return wrong.contains(cell); }) ? 1 : 0;
            for (const Slip &slip : slips.correction)
                givens = corrected(givens, slip);
            offered += slips.correction.empty() ? 0 : 1;
            restored += givens == puzzle ? 1 : 0;
        }
    }
    std::printf("%-34s %6d %8.1f%% %8.1f%% %8.1f%% %8.0f\n", trial.name, cases, 100.0 * found / cases,
                100.0 * offered / cases, 100.0 * restored / std::max(1, offered),
                1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC);
}

Request asking(Level level, Symmetry symmetry, BoardKind kind = {9, Variant::Classic})
{
    Request request;
    request.level = level;
    request.symmetry = symmetry;
    request.kind = kind;
    return request;
}

} // namespace
} // namespace nonet

int main(int argc, char **argv)
{
    using namespace nonet;
    using enum Level;
    using enum Symmetry;
    const int puzzles = argc > 1 ? std::atoi(argv[1]) : 200;
    const std::uint64_t seed = argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 1;
    std::printf("%-34s %6s %9s %9s %9s %8s\n", "", "cases", "marked", "offered", "restores", "most ms");
    std::uint64_t row = 0;
    for (const Trial &trial : {
             Trial{"Easy, symmetric", asking(Easy, Rotate180)},
             Trial{"Hard, symmetric", asking(Hard, Rotate180)},
             Trial{"Easy, no symmetry", asking(Easy, None)},
             Trial{"Hard, no symmetry", asking(Hard, None)},
             Trial{"Easy, symmetric, two slips", asking(Easy, Rotate180), 2},
             Trial{"Hard, no symmetry, two slips", asking(Hard, None), 2},
             Trial{"Easy, five rows typed", asking(Easy, Rotate180), 1, 5},
             Trial{"Easy jigsaw", asking(Easy, Rotate180, {9, Variant::Jigsaw}), 1, maxSize, 5},
             Trial{"Easy 16x16", asking(Easy, Rotate180, {16, Variant::Classic}), 1, maxSize, 10},
         })
        measure(trial, puzzles, Random::forTask(seed, row++));
}

// Looks at every grid of each file, and at seeded random sparse grids.
//   solver_figures worst [FILE...]   the slowest grid for each instruction set
//   solver_figures agree [FILE...]   checks each instruction set against the general solver

#include "support/random_grids.h"
#include "support/solver_check.h"
#include "support/test_data.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace nonet {
namespace {

std::vector<Grid> sparseGrids()
{
    std::vector<Grid> grids(100'000);
    Random random(1);
    std::ranges::generate(grids, [&random] { return test::sparseGrid(random); });
    return grids;
}

double cpuMicroseconds(const detail::ClassicSolver &solver, const Grid &grid)
{
    Verdict found;
    const std::clock_t start = std::clock();
    solver.solve({grid, 2, &found, {}});
    return static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC;
}

bool reportWorst(const std::string &set, const std::vector<Grid> &grids)
{
    std::printf("%-16s%8zu grids, the slowest in microseconds:", set.c_str(), grids.size());
    for (const detail::ClassicSolver &solver : detail::classicSolvers()) {
        double worst = 0;
        for (const Grid &grid : grids) {
            // The work is the same each time, so the least of three leaves out interrupts.
            double least = cpuMicroseconds(solver, grid);
            for (int retry = 0; retry < 2 && least > worst; ++retry)
                least = std::min(least, cpuMicroseconds(solver, grid));
            worst = std::max(worst, least);
        }
        std::printf("  %s %.0f", std::string(solver.name).c_str(), worst);
    }
    std::printf("\n");
    return true;
}

bool reportAgreement(const std::string &set, const std::vector<Grid> &grids)
{
    for (const Grid &grid : grids) {
        if (const std::string fault = test::solverDisagreement(grid); !fault.empty()) {
            std::printf("%s: %s\n", set.c_str(), fault.c_str());
            return false;
        }
    }
    std::printf("%-16s%8zu grids, all solvers agree\n", set.c_str(), grids.size());
    return true;
}

} // namespace
} // namespace nonet

int main(int argc, char **argv)
{
    const std::string_view mode = argc > 1 ? argv[1] : "";
    if (mode != "worst" && mode != "agree") {
        std::fputs("Usage: solver_figures worst|agree [FILE...]\n", stderr);
        return 2;
    }
    const auto report = mode == "worst" ? nonet::reportWorst : nonet::reportAgreement;
    for (const std::filesystem::path path : std::span(argv + 2, argv + argc)) {
        const std::vector<nonet::Grid> grids = nonet::test::puzzlesIn(path);
        if (grids.empty())
            std::fprintf(stderr, "%s: no classic puzzles\n", path.string().c_str());
        if (grids.empty() || !report(path.stem().string(), grids))
            return 1;
    }
    return report("random sparse", nonet::sparseGrids()) ? 0 : 1;
}

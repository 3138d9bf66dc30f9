// Times one classic solver, with the same code natively and as WebAssembly.
//   classic_rate                        names the solvers, fastest first
//   classic_rate SOLVER SECONDS FILE    prints the puzzles solved per second of CPU time and of the clock

#include "solve/classic_solver.h"
#include "support/test_data.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <iostream>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// Emscripten's std::clock() tells the time of day.
EM_JS(double, nodeCpuMicroseconds, (), {
    const usage = process.cpuUsage();
    return usage.user + usage.system;
})
#endif

namespace nonet::detail {
namespace {

double processSeconds()
{
#ifdef __EMSCRIPTEN__
    return nodeCpuMicroseconds() / 1e6;
#else
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

struct SolvingRate {
    double cpu;
    double wall;
};

/// Solves the whole set over and over, so that a short run favours no part of it.
SolvingRate solveFor(double seconds, const ClassicSolver &solver, const std::vector<Grid> &puzzles)
{
    Verdict found;
    const CancelToken never;
    const auto wallStart = std::chrono::steady_clock::now();
    const double start = processSeconds();
    double solved = 0;
    double taken = 0;
    while (taken < seconds) {
        for (const Grid &puzzle : puzzles)
            solver.solve({puzzle, 2, &found, never});
        solved += static_cast<double>(puzzles.size());
        taken = processSeconds() - start;
    }
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - wallStart;
    return {solved / taken, solved / wall.count()};
}

} // namespace
} // namespace nonet::detail

int main(int argc, char **argv)
{
    using namespace nonet::detail;
    const std::span<const ClassicSolver> solvers = classicSolvers();
    if (argc == 1) {
        for (const ClassicSolver &solver : solvers)
            std::cout << solver.name << '\n';
        return 0;
    }
    const auto solver = std::ranges::find(solvers, std::string_view(argv[1]), &ClassicSolver::name);
    const double seconds = argc == 4 ? std::strtod(argv[2], nullptr) : 0;
    if (solver == solvers.end() || !(seconds > 0)) {
        std::cerr << "Usage: classic_rate [SOLVER SECONDS FILE]\n";
        return 2;
    }
    const std::vector<nonet::Grid> puzzles = nonet::test::puzzlesIn(argv[3]);
    if (puzzles.empty()) {
        std::cerr << argv[3] << ": no classic puzzles\n";
        return 1;
    }
    // An engine optimises WebAssembly only once it has run for a while.
    constexpr double warmUpSeconds = 0.15;
    solveFor(warmUpSeconds, *solver, puzzles);
    const SolvingRate rate = solveFor(seconds, *solver, puzzles);
    std::cout << rate.cpu << ' ' << rate.wall << '\n';
}

// Solves hard puzzles by logic, and checks every step and every outline: nested_figures FILE.
// The status is 1 if a puzzle is left unsolved, or a step or a lemma is wrong.

#include "support/lemma_checks.h"
#include "support/step_checks.h"

#include <nonet/logic/grade.h>
#include <nonet/solve/solve.h>

#include <cstdio>
#include <ctime>
#include <fstream>

namespace nonet {
namespace {

struct Tally {
    int solved = 0;
    int steps = 0;
    int faults = 0;
    std::vector<int> milliseconds;
    std::vector<int> ratings;
    std::vector<int> lemmasOfNested;
    std::vector<int> linksOfLemma;
};

void examine(const Grid &puzzle, Tally &tally)
{
    const std::clock_t start = std::clock();
    const std::vector<Step> steps = solutionSteps(puzzle);
    tally.milliseconds.push_back(static_cast<int>(1000 * (std::clock() - start) / CLOCKS_PER_SEC));
    const Grid solution = solve(puzzle).solution;
    Candidates board(puzzle);
    int &rating = tally.ratings.emplace_back();
    for (const Step &step : steps) {
        const std::vector<Lemma> lemmas = outlineOf(step);
        const std::string flaw = !test::isSound(step, board, solution) ? "a step is unsound"
                                 : lemmas.empty()                      ? ""
                                                                       : test::flawIn(lemmas, step, board);
        if (!flaw.empty())
            std::printf("%s, %s: %s\n", puzzle.toLine().c_str(), std::string(key(step.technique)).c_str(),
                        flaw.c_str());
        tally.faults += flaw.empty() ? 0 : 1;
        if (step.technique == Technique::NestedForcingChain)
            tally.lemmasOfNested.push_back(static_cast<int>(lemmas.size()));
        for (const Lemma &lemma : lemmas)
            tally.linksOfLemma.push_back(static_cast<int>(lemma.links.size()));
        rating = std::max(rating, step.rating);
        apply(step, board);
    }
    tally.steps += static_cast<int>(steps.size());
    tally.solved += board.digits() == solution ? 1 : 0;
}

void printSpread(const char *label, std::vector<int> values)
{
    if (values.empty())
        return;
    std::ranges::sort(values);
    std::printf("%s, of %zu: least %d, median %d, 99th percentile %d, most %d\n", label, values.size(),
                values.front(), values[values.size() / 2], values[values.size() * 99 / 100], values.back());
}

} // namespace
} // namespace nonet

int main(int argc, char **argv)
{
    using namespace nonet;
    std::ifstream file(argc > 1 ? argv[1] : "");
    Tally tally;
    for (std::string line; std::getline(file, line);) {
        if (const std::optional<Grid> puzzle = Grid::fromLine(line.substr(0, 81)))
            examine(*puzzle, tally);
    }
    const auto puzzles = static_cast<int>(tally.ratings.size());
    std::printf("%d of %d solved by logic; %d of %d steps are wrong or have a wrong outline\n", tally.solved,
                puzzles, tally.faults, tally.steps);
    printSpread("Milliseconds for a solution", tally.milliseconds);
    printSpread("Ratings in tenths", tally.ratings);
    printSpread("Lemmas in a nested chain", tally.lemmasOfNested);
    printSpread("Links in a lemma", tally.linksOfLemma);
    return puzzles > 0 && tally.solved == puzzles && tally.faults == 0 ? 0 : 1;
}

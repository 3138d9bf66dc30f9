// Writes core/generate/stock/nested_stock.cpp: puzzles that need a nested forcing chain, and show a short one
// early. Dealing never comes across them, so this changes a few givens of a dealt puzzle at a time, and keeps
// the changes that leave fewer candidates for plain chains to refute.

#include "board/random_member.h"
#include "logic/nested/supposition.h"
#include "logic/techniques/techniques.h"

#include <nonet/board/shuffle.h>
#include <nonet/generate/generate.h>
#include <nonet/logic/ladder.h>
#include <nonet/solve/solve.h>

#include <iostream>
#include <map>
#include <set>

namespace nonet {
namespace {

using namespace detail;

/// Of the candidates that singles leave, the thousandths that a dynamic chain with those means refutes.
int softness(const Grid &puzzle, Means means)
{
    Candidates board(puzzle);
    while (placeNakedSingles(board) || placeHiddenSinglesInBoxes(board) || placeHiddenSinglesInLines(board)) {
    }
    const std::optional<ChainNet> net = ChainNet::of(board);
    if (!net || board.emptyCells().empty())
        return 1000;
    int failing = 0;
    for (int candidate = 0; candidate < net->graph().size(); ++candidate)
        failing += Supposition(*net, net->start(), candidate, means).fails() ? 1 : 0;
    return 1000 * failing / net->graph().size();
}

/// Lower for a harder puzzle. Chains with patterns are slow, so they only judge what plain ones find hard.
int softness(const Grid &puzzle)
{
    constexpr int hardEnough = 70;
    const int plain = softness(puzzle, Means::Singles);
    return plain > hardEnough ? 1000 + plain : softness(puzzle, Means::Patterns);
}

/// Another minimal puzzle that keeps most of the givens, if the attempt finds one.
std::optional<Grid> neighbourOf(Grid puzzle, Random &random)
{
    for (int dropped = 1 + random.below(2); dropped > 0; --dropped)
        puzzle.set(randomMember(puzzle.filledCells(), random), 0);
    for (int added = 0; countSolutions(puzzle, 2) != 1; ++added) {
        if (added == 2)
            return std::nullopt;
        const Cell cell = randomMember(puzzle.geometry().cells() - puzzle.filledCells(), random);
        puzzle.set(cell, randomMember(puzzle.candidates(cell), random));
        if (countSolutions(puzzle, 1) == 0)
            return std::nullopt;
    }
    for (const Cell cell : puzzle.filledCells()) {
        Grid fewer = puzzle;
        fewer.set(cell, 0);
        if (countSolutions(fewer, 2) == 1)
            puzzle = fewer;
    }
    return puzzle;
}

/// Lower for a short nested chain after few other steps; nothing if none comes early.
std::optional<int> clutterOf(const Grid &puzzle)
{
    constexpr int mostStepsBefore = 16;
    Candidates board(puzzle);
    for (int taken = 0; taken <= mostStepsBefore; ++taken) {
        const std::optional<Step> step = nextStep(board);
        if (!step)
            break;
        if (step->technique == Technique::NestedForcingChain)
            return static_cast<int>(step->links.size()) + 2 * taken;
        apply(*step, board);
    }
    return std::nullopt;
}

/// The plainest puzzle that one walk comes across, if any.
std::optional<Grid> walk(const Grid &start, Random &random)
{
    constexpr int generations = 2000;
    constexpr int attemptsPerGeneration = 1200;
    constexpr int softestWorthSolving = 25;
    constexpr int fewestChanges = 8;
    std::multimap<int, Grid> waiting{{0, start}};
    std::set<std::string> seen;
    std::map<int, Grid> found;
    for (int generation = 0; generation < generations && !waiting.empty() && found.size() < 8; ++generation) {
        const Grid parent = waiting.extract(waiting.begin()).mapped();
        for (int attempt = 0; attempt < attemptsPerGeneration; ++attempt) {
            const std::optional<Grid> child = neighbourOf(parent, random);
            if (!child || !seen.insert(child->toLine()).second)
                continue;
            const int soft = softness(*child);
            int changes = 0;
            for (const Cell cell : start.filledCells())
                changes += (*child)[cell] == start[cell] ? 0 : 1;
            waiting.emplace(soft, *child);
            if (changes < fewestChanges || soft > softestWorthSolving)
                continue;
            if (const std::optional<int> clutter = clutterOf(*child))
                found.emplace(*clutter, *child);
        }
    }
    return found.empty() ? std::nullopt : std::optional(found.begin()->second);
}

} // namespace
} // namespace nonet

int main()
{
    using namespace nonet;
    std::cout << "// build/release/bin/nested_stock_tool\n\n"
                 "#include \"generate/practice_stock.h\"\n\nnamespace nonet::detail {\n\n"
                 "// clang-format off\nconstexpr PracticePuzzle storedNestedPuzzles[] = {\n";
    Random random(1);
    std::optional<Grid> last;
    for (int kept = 0; kept < 5;) {
        // Such puzzles are rare, but lie near each other.
        const Grid start = last ? shuffled(*last, random)
                                : *generate({.level = Level::Extreme, .symmetry = Symmetry::None}, random);
        if (const std::optional<Grid> puzzle = walk(start, random)) {
            last = puzzle;
            std::cout << "    {\"nested-forcing-chain\", \"" << puzzle->toLine() << "\"},\n" << std::flush;
            ++kept;
        }
    }
    std::cout << "};\n// clang-format on\n\nstd::span<const PracticePuzzle> nestedStock()\n{\n"
                 "    return storedNestedPuzzles;\n}\n\n} // namespace nonet::detail\n";
}

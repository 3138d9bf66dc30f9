// Writes core/game/practice_stock.cpp: for each technique, the generated puzzles that show it most plainly.
// Usage: practice_stock_tool [PUZZLES] > core/game/practice_stock.cpp

#include "game/practice_stock.h"

#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <set>

namespace nonet {
namespace {

constexpr std::size_t keptPerTechnique = 5;

/// By technique: the puzzles kept, the plainest first.
using Stock = std::map<Technique, std::set<std::pair<int, std::string>>>;

/// Lower for a short, low-rated step that comes early, on a board neither bare nor nearly full.
int clutter(const Step &step, int advancedStepsBefore, int emptyCells)
{
    constexpr int idealEmptyCells = 38;
    const bool unusual =
        step.form == Form::Ring || (family(step.technique) == Family::Chains && step.form != Form::Plain);
    return 12 * advancedStepsBefore + 10 * (step.rating - baseRating(step.technique))
           + 4 * static_cast<int>(step.links.size()) + (unusual ? 20 : 0)
           + std::abs(emptyCells - idealEmptyCells);
}

void keep(Stock &stock, const Grid &puzzle, Technique technique, int score)
{
    auto &kept = stock[technique];
    kept.emplace(score, puzzle.toLine());
    if (kept.size() > keptPerTechnique)
        kept.erase(std::prev(kept.end()));
}

void examine(Stock &stock, const Grid &puzzle)
{
    std::set<Technique> seen;
    int advancedSteps = 0;
    Candidates board(puzzle);
    while (const auto step = nextStep(board)) {
        for (const Technique technique : allTechniques()) {
            const auto rival = detail::rivalOf(technique);
            std::optional<Step> shown;
            if (seen.contains(technique))
                continue;
            if (technique == step->technique)
                shown = step;
            else if (rival && step->rating >= baseRating(*rival))
                shown = findStep(board, technique);
            if (shown) {
                seen.insert(technique);
                keep(stock, puzzle, technique, clutter(*shown, advancedSteps, board.emptyCells().count()));
            }
        }
        advancedSteps += step->placements.empty() ? 1 : 0;
        apply(*step, board);
    }
}

void printSource(const Stock &stock)
{
    std::cout << R"(// Written by tests/bench/practice_stock_tool.cpp.

#include "game/practice_stock.h"

namespace nonet::detail {

// clang-format off
constexpr PracticePuzzle practicePuzzles[] = {
)";
    for (const auto &[technique, kept] : stock) {
        for (const auto &[score, line] : kept)
            std::cout << "    {\"" << key(technique) << "\", \"" << line << "\"},\n";
    }
    std::cout << R"(};
// clang-format on

std::span<const PracticePuzzle> practiceStock()
{
    return practicePuzzles;
}

} // namespace nonet::detail
)";
}

} // namespace
} // namespace nonet

int main(int argc, char **argv)
{
    using namespace nonet;
    const int count = argc > 1 ? std::atoi(argv[1]) : 60000;
    Stock stock;
    for (int index = 0; index < count; ++index) {
        Random random = Random::forTask(1, index);
        const auto puzzle = generate({.clues = 24 + index % 4, .symmetry = Symmetry::None}, random);
        // Most puzzles are easy, and a few of them are enough.
        if (puzzle && (index < 1000 || !gradeUpTo(*puzzle, Level::Easy)))
            examine(stock, *puzzle);
    }
    printSource(stock);
    int status = 0;
    for (const Technique technique : allTechniques()) {
        if (stock[technique].size() < keptPerTechnique) {
            std::cerr << key(technique) << ": only " << stock[technique].size() << " puzzles\n";
            status = 1;
        }
    }
    return status;
}

// Writes core/generate/stock/practice_stock.cpp: for each technique, the generated puzzles that show it most
// plainly. Usage: practice_stock_tool [PUZZLES] > core/generate/stock/practice_stock.cpp
//        practice_stock_tool killer [PUZZLES] > core/generate/stock/practice_killer_stock.cpp
//        practice_stock_tool extra [PUZZLES] > core/generate/stock/practice_extra_stock.cpp

#include "generate/practice_stock.h"
#include "logic/rivals.h"

#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <set>

namespace nonet {
namespace {

constexpr std::size_t keptPerTechnique = 5;

/// One for each file of the stock.
enum class Shelf { Classic, Killer, Extra };

/// By technique: the source text of the puzzles kept, the plainest first.
using Stock = std::map<Technique, std::set<std::pair<int, std::string>>>;

/// Lower for a short, low-rated step that comes early, on a board neither bare nor nearly full.
int clutter(const Step &step, int advancedStepsBefore, int emptyCells)
{
    constexpr int idealEmptyCells = 38;
    const bool unusual =
        step.form == Form::Ring || (family(step.technique) == Family::Chains && step.form != Form::Plain);
    if (family(step.technique) == Family::Cages) {
        // A killer needs many eliminations whatever its level, so what counts is how much there is to add up.
        const bool unlisted = !step.eliminations.empty() && !step.houses.empty() && step.sums.layouts.empty();
        return advancedStepsBefore / 2 + 10 * (step.rating - baseRating(step.technique))
               + 12 * static_cast<int>(step.houses.size())
               + 3 * static_cast<int>(step.sums.combinations.size()) + (unlisted ? 20 : 0)
               + (step.sums.cages.size() == 1 && step.placements.size() == 1 && !step.houses.empty() ? 20
                                                                                                     : 0);
    }
    if (!isOnLadder(step.technique)) {
        // These come late in any solution, so what counts is how much there is to look at.
        int setCells = 0;
        CellSet inSets;
        for (const CellSet &set : step.sets) {
            setCells += set.count();
            inSets |= set;
        }
        const bool unfit = step.form == Form::Subset || setCells > inSets.count()
                           || (step.technique == Technique::DeathBlossom && step.sets.size() < 3);
        return advancedStepsBefore + static_cast<int>(2 * step.marks.size() + 4 * step.houses.size())
               + 2 * (step.cells | step.otherCells).count() + (unfit ? 100 : 0)
               + std::abs(emptyCells - idealEmptyCells);
    }
    return 12 * advancedStepsBefore + 10 * (step.rating - baseRating(step.technique))
           + 4 * static_cast<int>(step.links.size()) + (unusual ? 20 : 0)
           + std::abs(emptyCells - idealEmptyCells);
}

std::string sourceOf(const Grid &puzzle)
{
    const Geometry &geometry = puzzle.geometry();
    std::string text = '"' + puzzle.toLine() + '"';
    if (geometry.boxWidth() == 0) {
        text += ",\n     \"";
        for (const Cell cell : geometry.cells())
            text += std::to_string(geometry.boxOf(cell).number);
        return text + '"';
    }
    if (geometry.cages().empty())
        return text;
    text += ",\n     \"";
    for (const Cell cell : geometry.cells())
        text += detail::PracticeKiller::cageSymbols[geometry.cageOf(cell) - geometry.cages().data()];
    text += "\",\n     {";
    for (const Cage &cage : geometry.cages())
        text += std::to_string(cage.sum) + (&cage == &geometry.cages().back() ? "}" : ", ");
    return text;
}

bool isStocked(Technique technique, Shelf shelf)
{
    switch (shelf) {
    case Shelf::Classic:
        // nested_stock_tool finds the nested chains.
        return isOnLadder(technique) && technique != Technique::NestedForcingChain
               && appliesTo(technique, *Geometry::classic());
    case Shelf::Killer: return family(technique) == Family::Cages;
    case Shelf::Extra: return !isOnLadder(technique);
    }
    return false;
}

void keep(Stock &stock, const Grid &puzzle, Technique technique, int score)
{
    auto &kept = stock[technique];
    kept.emplace(score, sourceOf(puzzle));
    if (kept.size() > keptPerTechnique)
        kept.erase(std::prev(kept.end()));
}

void examine(Stock &stock, Shelf shelf, const Grid &puzzle)
{
    std::set<Technique> seen;
    int advancedSteps = 0;
    Candidates board(puzzle);
    while (const auto step = nextStep(board)) {
        for (const Technique technique : allTechniques()) {
            const auto rival = detail::rivalOf(technique);
            std::optional<Step> shown;
            if (seen.contains(technique) || !isStocked(technique, shelf)
                || (shelf == Shelf::Extra
                    && puzzle.geometry().isClassic() == (technique == Technique::LawOfLeftovers)))
                continue;
            if (technique == step->technique)
                shown = step;
            else if (rival && step->rating >= baseRating(*rival))
                shown = findStep(board, technique);
            if (shown) {
                seen.insert(technique);
                // The course wants a puzzle where its main patterns are stuck, and no ALS-XZ in disguise.
                const bool needless = shelf == Shelf::Extra
                                      && (step->rating < baseRating(Technique::ThreeStrongLinks)
                                          || step->technique == Technique::AlsXz);
                keep(stock, puzzle, technique,
                     clutter(*shown, advancedSteps, board.emptyCells().count()) + (needless ? 60 : 0));
            }
        }
        advancedSteps += step->placements.empty() ? 1 : 0;
        apply(*step, board);
    }
}

void printSource(const Stock &stock, Shelf shelf, const std::vector<std::string_view> &arguments)
{
    constexpr std::array<std::array<std::string_view, 3>, 3> names{
        {{"PracticePuzzle", "practiceStock", ""},
         {"PracticeKiller", "practiceKillers", "killer_"},
         {"PracticeExtra", "practiceExtras", "extra_"}}};
    const auto [type, function, file] = names[static_cast<std::size_t>(shelf)];
    std::cout << "// build/release/bin/practice_stock_tool";
    for (const std::string_view argument : arguments)
        std::cout << ' ' << argument;
    std::cout
        << " > core/generate/stock/practice_" << file << "stock.cpp\n\n"
        << "#include \"generate/practice_stock.h\"\n\nnamespace nonet::detail {\n\n// clang-format off\n"
        << "constexpr " << type << " stored" << type << "s[] = {\n";
    for (const auto &[technique, kept] : stock) {
        for (const auto &[score, source] : kept)
            std::cout << "    {\"" << key(technique) << "\", " << source << "},\n";
    }
    std::cout << "};\n// clang-format on\n\n"
              << "std::span<const " << type << "> " << function << "()\n{\n    return stored" << type
              << "s;\n}\n\n"
              << "} // namespace nonet::detail\n";
}

Stock classicStock(Shelf shelf, int count)
{
    Stock stock;
    for (int index = 0; index < count; ++index) {
        Random random = Random::forTask(1, index);
        const auto puzzle = generate({.clues = 24 + index % 4, .symmetry = Symmetry::None}, random);
        // Most puzzles are easy, and a few of them are enough.
        if (puzzle && (index < 1000 || !gradeUpTo(*puzzle, Level::Easy)))
            examine(stock, shelf, *puzzle);
    }
    return stock;
}

Stock extraStock(int count)
{
    constexpr int classicsPerJigsaw = 200;
    Stock stock = classicStock(Shelf::Extra, count);
    for (int index = 0; index < count / classicsPerJigsaw; ++index) {
        Random random = Random::forTask(2, index);
        if (const auto puzzle =
                generate({.level = Level::Medium, .kind = BoardKind{9, Variant::Jigsaw}}, random))
            examine(stock, Shelf::Extra, *puzzle);
    }
    return stock;
}

Stock killerStock(int count)
{
    constexpr std::array levels{Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Expert};
    Stock stock;
    for (int index = 0; index < count; ++index) {
        Random random = Random::forTask(1, index);
        const auto puzzle =
            generate({.level = levels[index % levels.size()], .kind = BoardKind{9, Variant::Killer}}, random);
        if (puzzle && puzzle->geometry().cages().size() <= detail::PracticeKiller::cageSymbols.size())
            examine(stock, Shelf::Killer, *puzzle);
    }
    return stock;
}

} // namespace
} // namespace nonet

int main(int argc, char **argv)
{
    using namespace nonet;
    const std::string_view name = argc > 1 ? argv[1] : "";
    const Shelf shelf = name == "killer" ? Shelf::Killer : name == "extra" ? Shelf::Extra : Shelf::Classic;
    const int usual = shelf == Shelf::Killer ? 200 : shelf == Shelf::Extra ? 15000 : 60000;
    const int count = argc > (shelf == Shelf::Classic ? 1 : 2) ? std::atoi(argv[argc - 1]) : usual;
    Stock stock = shelf == Shelf::Killer  ? killerStock(count)
                  : shelf == Shelf::Extra ? extraStock(count)
                                          : classicStock(shelf, count);
    printSource(stock, shelf, {argv + 1, argv + argc});
    int status = 0;
    for (const Technique technique : allTechniques()) {
        if (isStocked(technique, shelf) && stock[technique].size() < keptPerTechnique) {
            std::cerr << key(technique) << ": only " << stock[technique].size() << " puzzles\n";
            status = 1;
        }
    }
    return status;
}

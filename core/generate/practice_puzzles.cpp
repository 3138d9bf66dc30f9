#include "generate/practice_stock.h"

#include <nonet/generate/generate.h>

#include <algorithm>

namespace nonet::detail {
namespace {

template<typename Stored>
const Stored &storedFor(Technique technique, std::span<const Stored> stock, Random &random)
{
    const auto first = std::ranges::find(stock, key(technique), &Stored::technique);
    const auto count = std::ranges::count(stock, key(technique), &Stored::technique);
    return first[random.below(static_cast<int>(count))];
}

/// Such a puzzle is so quick to deal that only its board is stored.
Grid thermometerPuzzle(Technique technique, Random &random)
{
    Shape shape;
    for (const std::vector<Cell> &cells : {std::vector{19, 10, 11, 12, 13},
                                           {15, 16, 25, 34},
                                           {40, 39, 38},
                                           {65, 64, 55, 46},
                                           {61, 70, 69, 68, 67}})
        shape.constraints.push_back({"thermometer", cells});
    return *generate({.geometry = *Geometry::make(std::move(shape)), .technique = technique}, random);
}

} // namespace

Grid PracticeKiller::puzzle() const
{
    Shape shape;
    for (Cell cell = 0; cell < std::ssize(cages); ++cell) {
        const std::size_t index = cageSymbols.find(cages[cell]);
        while (shape.cages.size() <= index)
            shape.cages.push_back({{}, sums.at(shape.cages.size())});
        shape.cages[index].cells.insert(cell);
    }
    return Grid::fromLine(line, *Geometry::make(std::move(shape))).value();
}

Grid storedPuzzleFor(Technique technique, Random &random)
{
    if (family(technique) == Family::Constraints)
        return thermometerPuzzle(technique, random);
    if (family(technique) == Family::Cages)
        return storedFor(technique, practiceKillers(), random).puzzle();
    return *Grid::fromLine(storedFor(technique, practiceStock(), random).line);
}

} // namespace nonet::detail

#include "generate/practice_stock.h"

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
    if (family(technique) == Family::Cages)
        return storedFor(technique, practiceKillers(), random).puzzle();
    return *Grid::fromLine(storedFor(technique, practiceStock(), random).line);
}

} // namespace nonet::detail

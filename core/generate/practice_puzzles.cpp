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

Variant variantFor(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case OddEven: return Variant::OddEven;
    case Thermometer: return Variant::Thermo;
    case KropkiDot: return Variant::Kropki;
    case XvPair: return Variant::Xv;
    case Whispers: return Variant::Whispers;
    case Arrow: return Variant::Arrow;
    case LittleKiller: return Variant::LittleKiller;
    case Sandwich: return Variant::Sandwich;
    case KnightMove: return Variant::AntiKnight;
    case ExtraRegion: return Variant::Windoku;
    default: return Variant::Renban;
    }
}

/// They stand for the rules that have no dealer and no technique of their own.
GeometryPtr betweenLines()
{
    Shape shape;
    for (const std::vector<Cell> &cells : {std::vector{19, 10, 11, 12, 13},
                                           {15, 16, 25, 34},
                                           {38, 39, 40, 41, 42},
                                           {65, 64, 55, 46},
                                           {61, 70, 69, 68, 67}})
        shape.constraints.push_back({"between", cells});
    return *Geometry::make(std::move(shape));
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

Grid PracticeExtra::puzzle() const
{
    const Shape shape{.regions = std::vector<int>(regions.begin(), regions.end())};
    return Grid::fromLine(line, *Geometry::make(shape)).value();
}

Grid storedPuzzleFor(Technique technique, Random &random)
{
    if (!isOnLadder(technique))
        return storedFor(technique, practiceExtras(), random).puzzle();
    if (family(technique) == Family::Cages)
        return storedFor(technique, practiceKillers(), random).puzzle();
    const auto stock = technique == Technique::NestedForcingChain ? nestedStock() : practiceStock();
    return *Grid::fromLine(storedFor(technique, stock, random).line);
}

std::optional<Grid> dealtPuzzleFor(Technique technique, Level level, Random &random,
                                   const CancelToken &cancel)
{
    Request request{.level = std::max(level, typicalLevel(technique))};
    if (technique == Technique::VariantRule)
        request.geometry = betweenLines();
    else
        request.kind = BoardKind{9, variantFor(technique)};
    const Result<Grid, DealError> puzzle = generate(request, random, cancel);
    return puzzle ? std::optional(*puzzle) : std::nullopt;
}

} // namespace nonet::detail

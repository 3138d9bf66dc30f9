#include "board/shape_check.h"

#include "board/constraint_kind.h"
#include "board/neighbours.h"

#include <algorithm>
#include <map>

namespace nonet::detail {
namespace {

std::optional<ShapeFault> regionFault(const Shape &shape)
{
    const int size = shape.size;
    if (std::ssize(shape.regions) != size * size)
        return ShapeFault{ShapeProblem::Malformed, size};
    std::map<int, CellSet> regions;
    for (Cell cell = 0; cell < size * size; ++cell)
        regions[shape.regions[cell]].insert(cell);
    if (const auto outside = regions.find(Shape::noRegion); outside != regions.end())
        return ShapeFault{ShapeProblem::CellsWithoutRegion, size, outside->second, outside->second.count()};
    for (const auto &[label, cells] : regions) {
        if (cells.count() != size)
            return ShapeFault{ShapeProblem::RegionOfWrongSize, size, cells, cells.count()};
    }
    for (const auto &[label, cells] : regions) {
        if (!isInOnePiece(cells, size))
            return ShapeFault{ShapeProblem::RegionInPieces, size, cells};
    }
    return std::nullopt;
}

/// What the kinds' own checks take for granted.
std::optional<ShapeFault> plainFault(const Constraint &constraint, int size)
{
    if (kindWithKey(constraint.kind) == nullptr)
        return ShapeFault{.problem = ShapeProblem::UnknownConstraint, .size = size, .kind = constraint.kind};
    const auto isOnBoard = [size](Cell cell) { return cell >= 0 && cell < size * size; };
    if (constraint.cells.empty() || !std::ranges::all_of(constraint.cells, isOnBoard))
        return ShapeFault{ShapeProblem::Malformed, size};
    return firstUnsound({&constraint, 1}, size, [](const Constraint &each, int /*size*/) {
        return cellSetOf(each).count() == std::ssize(each.cells);
    });
}

} // namespace

Result<std::vector<Constraint>, ShapeFault> checkedConstraints(const Shape &shape)
{
    const int size = shape.size;
    if (const auto fault = shape.regions.empty() ? std::nullopt : regionFault(shape))
        return *fault;
    std::vector<Constraint> unsorted = constraintsOf(shape);
    for (const Constraint &constraint : unsorted) {
        if (const auto fault = plainFault(constraint, size))
            return *fault;
    }
    std::vector<Constraint> sorted;
    for (const ConstraintKind *kind : constraintKinds()) {
        std::vector<Constraint> alike;
        std::ranges::copy_if(unsorted, std::back_inserter(alike),
                             [kind](const Constraint &each) { return each.kind == kind->key; });
        for (Constraint &constraint : alike) {
            if (!kind->isOrdered)
                std::ranges::sort(constraint.cells);
        }
        if (const auto fault = kind->check(alike, size))
            return *fault;
        std::ranges::sort(alike, {},
                          [](const Constraint &each) { return std::tie(each.cells, each.values); });
        alike.erase(std::unique(alike.begin(), alike.end()), alike.end());
        // No puzzle needs more, and the rules grow with them.
        if (std::ssize(alike) > size * size)
            return ShapeFault{ShapeProblem::TooManyConstraints, size, {}, size * size, alike.front().kind};
        std::ranges::move(alike, std::back_inserter(sorted));
    }
    return sorted;
}

} // namespace nonet::detail

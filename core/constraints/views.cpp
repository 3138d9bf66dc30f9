// Diagonals and cages have fields and functions of their own in the public headers. These are views of the
// constraints.

#include "board/rules.h"
#include "constraints/diagonal.h"

#include <nonet/board/variant.h>

#include <algorithm>

namespace nonet {

std::vector<Constraint> constraintsOf(const Shape &shape)
{
    std::vector<Constraint> all;
    if (shape.diagonals)
        all.push_back(detail::bothDiagonals(shape.size));
    for (const Cage &cage : shape.cages) {
        all.push_back({"cage", {}, {cage.sum}});
        for (const Cell cell : cage.cells)
            all.back().cells.push_back(cell);
    }
    all.insert(all.end(), shape.constraints.begin(), shape.constraints.end());
    return all;
}

Shape Geometry::shape() const
{
    Shape shape{m_size, hasDiagonals(), unusualRegions(), {cages().begin(), cages().end()}};
    const std::ptrdiff_t viewed = (shape.diagonals ? 1 : 0) + std::ssize(shape.cages);
    shape.constraints.assign(m_constraints.begin() + viewed, m_constraints.end());
    return shape;
}

bool Geometry::hasDiagonals() const
{
    return std::ranges::count(m_constraints, "diagonal", &Constraint::kind) != 0;
}

std::span<const Cage> Geometry::cages() const
{
    return rules().sums();
}

const Cage *Geometry::cageOf(Cell cell) const
{
    return rules().sumsOf(cell).empty() ? nullptr : &cages()[rules().sumsOf(cell).front()];
}

BoardKind kindOf(const Geometry &geometry)
{
    const std::string_view last =
        geometry.constraints().empty() ? std::string_view() : geometry.constraints().back().kind;
    if (!last.empty() && last != "diagonal")
        return {geometry.size(), last == "cage" ? Variant::Killer : Variant::Modern};
    if (geometry.boxWidth() == 0)
        return {geometry.size(), Variant::Jigsaw};
    return {geometry.size(), last.empty() ? Variant::Classic : Variant::Diagonal};
}

} // namespace nonet

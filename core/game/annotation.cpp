#include <nonet/game/annotation.h>

#include <nonet/board/geometry.h>
#include <nonet/game/move.h>

namespace nonet {

std::strong_ordering CellDigits::operator<=>(const CellDigits &other) const
{
    if (cells == other.cells)
        return digits.bits() <=> other.digits.bits();
    if (cells.empty() || other.cells.empty())
        return cells.count() <=> other.cells.count();
    const Cell firstDifference = ((cells | other.cells) - (cells & other.cells)).first();
    return cells.contains(firstDifference) ? std::strong_ordering::less : std::strong_ordering::greater;
}

bool Subject::takes(int value, const Geometry &geometry) const
{
    const auto holds = [&](const CellDigits &some, int digitCount, DigitSet digits) {
        return !some.cells.empty() && geometry.cells().containsAll(some.cells)
               && some.digits.count() == digitCount && digits.containsAll(some.digits);
    };
    if (value < 0 || (kind != Kind::Link && other != CellDigits()))
        return false;
    const int cellCount = spot.cells.count();
    switch (kind) {
    case Kind::CellColour:
        return value <= 1 && cellCount == 1 && holds(spot, 1, DigitSet::upTo(Marks::colourCount));
    case Kind::NoteColour:
        return value <= Marks::colourCount && cellCount == 1 && holds(spot, 1, geometry.digits());
    case Kind::Link:
        return value <= strong && spot < other && holds(spot, 1, geometry.digits())
               && holds(other, 1, geometry.digits())
               && std::max(cellCount, other.cells.count()) <= geometry.size();
    case Kind::Combination: return value <= 1 && holds(spot, cellCount, geometry.digits());
    }
    return false;
}

Annotations annotationsOf(const Annotations &all, Subject::Kind kind)
{
    Annotations some;
    for (auto each = all.lower_bound({kind, {}}); each != all.end() && each->first.kind == kind; ++each)
        some.insert(some.end(), *each);
    return some;
}

} // namespace nonet

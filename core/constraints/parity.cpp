// A cell with a circle holds an odd digit, and one with a square an even digit.

#include "board/constraint_kind.h"

namespace nonet::detail {
namespace {

std::optional<ShapeFault> checkParity(std::span<const Constraint> all, int size)
{
    return firstUnsound(
        all, size, [](const Constraint &mark, int) { return mark.cells.size() == 1 && mark.values.empty(); });
}

template<int Remainder>
void lowerParity(const Constraint &mark, RuleBuilder &rules)
{
    rules.allow(mark.cells[0], [](Digit digit) { return digit % 2 == Remainder; });
}

/// With a rim, and smaller than a bulb, so that it can lie on a thermometer.
template<typename Figure, int PercentOfCell>
void drawParity(const Constraint &mark, int size, BoardDrawing &drawing)
{
    constexpr double across = PercentOfCell / 100.0;
    drawing.ornaments.emplace_back(Figure{centreOf(mark.cells[0], size), across, Ink::Rim});
    drawing.ornaments.emplace_back(Figure{centreOf(mark.cells[0], size), across - 0.06});
}

void countParityDown(Constraint &mark, int size)
{
    if (size % 2 == 0)
        mark.kind = mark.kind == "odd" ? "even" : "odd";
}

} // namespace

extern const ConstraintKind oddKind{.key = "odd",
                                    .check = checkParity,
                                    .lower = lowerParity<1>,
                                    .draw = drawParity<Disc, 74>,
                                    .countDown = countParityDown};
extern const ConstraintKind evenKind{.key = "even",
                                     .check = checkParity,
                                     .lower = lowerParity<0>,
                                     .draw = drawParity<Square, 68>,
                                     .countDown = countParityDown};

} // namespace nonet::detail

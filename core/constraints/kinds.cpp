#include "board/constraint_kind.h"

namespace nonet::detail {

extern const ConstraintKind diagonalKind, cageKind, thermometerKind, oddKind, evenKind;

std::span<const ConstraintKind *const> constraintKinds()
{
    // Words and game ids list constraints in this order, so a new kind goes last.
    static constexpr std::array kinds{&diagonalKind, &cageKind, &thermometerKind, &oddKind, &evenKind};
    return kinds;
}

} // namespace nonet::detail

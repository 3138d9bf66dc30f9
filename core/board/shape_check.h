#pragma once

#include <nonet/board/shape.h>
#include <nonet/support/result.h>

namespace nonet::detail {

/// The constraints of a shape whose size is supported, as Geometry lists them; or its first fault.
Result<std::vector<Constraint>, ShapeFault> checkedConstraints(const Shape &shape);

} // namespace nonet::detail

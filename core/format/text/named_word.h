#pragma once

#include "format/text/classic_cells.h"

namespace nonet::detail {

/// The first word of the form `NAME:CELLS`. One whose name or fields are not known is refused, since it has
/// a rule that would otherwise be dropped.
std::optional<TokenReading> readNamedWordIn(std::string_view line);

} // namespace nonet::detail

#pragma once

#include "format/row.h"

namespace nonet::detail {

/// Nothing for prose and for borders. `knownSide` is that of a board that the row is expected to show.
std::optional<Row> parseRow(std::string_view line, int knownSide = 0);

} // namespace nonet::detail

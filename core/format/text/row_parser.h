#pragma once

#include "format/text/row.h"

namespace nonet::detail {

/// Nothing for prose and for borders. `knownSide` is that of a board that the row is expected to show.
std::optional<Row> parseRow(std::string_view line, int knownSide = 0);

/// The first field such as `#DIV/0!`, which a spreadsheet writes for a formula that failed; or nothing.
std::string_view sheetErrorIn(std::string_view line);

} // namespace nonet::detail

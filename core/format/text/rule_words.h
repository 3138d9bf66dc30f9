#pragma once

#include "format/text/reading.h"

#include <nonet/format/rule_mark.h>

namespace nonet::detail {

inline constexpr std::size_t longestRuleName = 40;

/// Whether `name` is such as `Puzzle` or `very-hard`, which change no rule.
bool isOrdinaryName(std::string_view name);

/// `jigsaw` or `killer` if the symbols, one a cell, draw regions or cages; otherwise empty.
std::string_view variantDrawnBy(std::string_view symbols);

/// Whether `line` is a sum and its cells: `12: r1c1 r1c2`, `A1+A2=12`, `3 (0,0) (0,1)` or `12: 0 1`.
bool listsCage(std::string_view line);

} // namespace nonet::detail

#pragma once

#include "format/reading.h"

#include <nonet/format/rule_mark.h>

namespace nonet::detail {

inline constexpr std::size_t longestRuleName = 40;

/// Whether `name` is such as `Puzzle` or `very-hard`, which change no rule.
bool isOrdinaryName(std::string_view name);

/// `jigsaw` or `killer` if the symbols, one a cell, draw regions or cages; otherwise empty.
std::string_view variantDrawnBy(std::string_view symbols);

} // namespace nonet::detail

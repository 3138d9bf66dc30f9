#pragma once

#include <nonet/logic/level.h>

namespace nonet::detail {

inline constexpr int dailyStockSize = 300;

/// A level's puzzles, each followed by one space or line break. All have half-turn symmetry, so each is
/// written from the first cell to the centre: two digits for a cell and its opposite, or a letter for a run
/// of empty pairs, `a` being one.
std::string_view dailyStock(Level level);

} // namespace nonet::detail

#pragma once

#include <nonet/board/grid.h>

namespace nonet::detail {

/// Classic puzzles with this many clues or fewer are too rare to look for while a player waits.
inline constexpr int mostStockClues = 18;

/// Inequivalent classic puzzles with one solution and 17 or 18 clues.
std::vector<Grid> lowClueStock(int clues);

} // namespace nonet::detail

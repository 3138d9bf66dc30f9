#pragma once

#include <nonet/board/grid.h>

namespace nonet::detail {

/// Classic puzzles with this many clues or fewer are too rare to look for while a player waits.
inline constexpr int mostStockClues = 18;

std::span<const char *const> seventeenClueStock();
std::span<const char *const> eighteenClueStock();

/// Inequivalent classic puzzles with one solution and 17 or 18 clues.
inline std::vector<Grid> lowClueStock(int clues)
{
    std::vector<Grid> stock;
    for (const char *line : clues == mostStockClues ? eighteenClueStock() : seventeenClueStock())
        stock.push_back(*Grid::fromLine(line));
    return stock;
}

} // namespace nonet::detail

// build/release/bin/nested_stock_tool

#include "generate/practice_stock.h"

namespace nonet::detail {

// clang-format off
constexpr PracticePuzzle storedNestedPuzzles[] = {
    {"nested-forcing-chain", "4...3.....2.....8...75..1..7..6..5....5..1..9.4.....2........3.8...4.7....97....6"},
    {"nested-forcing-chain", ".7..2...35......4...9..51....27....86....94.........5...7......9....1.6..3.8....."},
    {"nested-forcing-chain", ".8.1.....1....35....2..4..3....4...6...8..7....9..6.4..7....1.....5...6...6.9...2"},
    {"nested-forcing-chain", ".4..8..2.9....5..3..1..7.....4.1.6.7..7....486.....5....2.7..8....6..........3..9"},
    {"nested-forcing-chain", "..6...5...5.3....91......2.9...351.....4......8..9.4.7..36...4..7......84...2.9.."},
};
// clang-format on

std::span<const PracticePuzzle> nestedStock()
{
    return storedNestedPuzzles;
}

} // namespace nonet::detail

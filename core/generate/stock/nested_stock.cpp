// build/release/bin/nested_stock_tool < ../shared/data/puzzles/hardest_11plus.txt

#include "generate/practice_stock.h"

namespace nonet::detail {

// clang-format off
constexpr PracticePuzzle storedNestedPuzzles[] = {
    {"nested-forcing-chain", "..4..75...9..4..8..2.3.......17..4..........6.....4.2.9..1.5...6....3..8..5.7.3.."},
    {"nested-forcing-chain", "....56......3....2.164...5..2.........3..5.1.4..9....8..4..3..7...7...8.7...9.32."},
    {"nested-forcing-chain", ".7.5.....3...6.5.....9.3.1..2........1..8..4.9.46..3....7....2....8....45....69.."},
    {"nested-forcing-chain", "..78...69.....64...5......2......21...8.6...74..7.1...5..38......9..7..3....9..2."},
    {"nested-forcing-chain", "......54.8...3.6...6...7..1.....4..53..........6.2.9...3..8.2....27...1.9.8....5."},
};
// clang-format on

std::span<const PracticePuzzle> nestedStock()
{
    return storedNestedPuzzles;
}

} // namespace nonet::detail

#pragma once

#include <nonet/board/grid.h>
#include <nonet/logic/technique.h>
#include <nonet/support/cancel.h>
#include <nonet/support/random.h>

namespace nonet::detail {

/// A classic puzzle whose solution uses the technique.
struct PracticePuzzle {
    std::string_view technique;
    std::string_view line;
};

std::span<const PracticePuzzle> practiceStock();
/// Those for the nested forcing chain, which take a search of their own.
std::span<const PracticePuzzle> nestedStock();

/// A 9x9 whose solution can use a technique that is off the ladder.
struct PracticeExtra {
    std::string_view technique;
    std::string_view line;
    std::string_view regions{}; ///< For each cell of a jigsaw, its region's digit.

    Grid puzzle() const;
};

std::span<const PracticeExtra> practiceExtras();

/// A 9x9 killer whose solution uses the technique.
struct PracticeKiller {
    static constexpr std::string_view cageSymbols = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    std::string_view technique;
    std::string_view line;
    std::string_view cages; ///< For each cell, the symbol of its cage's place in `sums`.
    std::array<std::uint8_t, cageSymbols.size()> sums;

    Grid puzzle() const;
};

std::span<const PracticeKiller> practiceKillers();

/// One of the technique's stored puzzles, a classic one unless the technique needs cages or a jigsaw.
Grid storedPuzzleFor(Technique technique, Random &random);

/// The techniques of the variants' rules have no stock. This deals a puzzle that is likely to need one,
/// at `level` or else the easiest that can.
std::optional<Grid> dealtPuzzleFor(Technique technique, Level level, Random &random,
                                   const CancelToken &cancel);

} // namespace nonet::detail

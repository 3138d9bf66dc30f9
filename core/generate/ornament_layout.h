#pragma once

#include "generate/effort.h"

#include <nonet/board/variant.h>
#include <nonet/generate/symmetry.h>
#include <nonet/support/random.h>

namespace nonet::detail {

/// Constraints that mirror each other, and so stay or go together.
struct OrnamentSet {
    Variant variant;
    std::vector<Constraint> constraints;
};

struct OrnamentLayout {
    std::vector<OrnamentSet> sets;
    /// On the board that has them all.
    Grid solution;
    /// Where a given would lie on a line or a mark.
    CellSet covered;
};

/// The plain boxes of `size`, with these constraints.
GeometryPtr boardWith(std::span<const OrnamentSet> sets, int size, Effort &effort);

/// Spreads the ornaments of some modernVariants over a board, in a pattern that has `symmetry`. None crosses
/// another. `density` is in percent of what a hard puzzle has. Returns nothing if a variant found no room.
std::optional<OrnamentLayout> randomLayout(std::span<const Variant> variants, int size, Symmetry symmetry,
                                           int density, Random &random, Effort &effort);

} // namespace nonet::detail

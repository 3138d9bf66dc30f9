#pragma once

#include <nonet/photo/read_picture.h>

#include <array>

namespace nonet::photo {

/// What a cell may hold as a given.
struct CellOdds {
    /// The odds against each digit, or 0 for none, as natural logarithms. The likeliest has 0.
    std::array<float, 10> against{};
    Digit likeliest = 0;
    bool handwritten = false; ///< Always a doubt.
};

using BoardOdds = std::array<CellOdds, 81>;

bool isSoundPuzzle(const Grid &givens);

/// The givens, their soundness and the doubts. If `classic`, the solver chooses among close readings:
/// it takes the likeliest that has one solution, and dismisses a doubt whose other reading has not.
PictureReading settle(const BoardOdds &odds, bool classic, const CancelToken &cancel = {});

} // namespace nonet::photo

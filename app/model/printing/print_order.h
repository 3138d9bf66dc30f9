#pragma once

#include "print/book.h"

namespace nonet {

/// What the player asks to print. It is a plain value, for another thread to work on.
struct PrintOrder {
    /// The book to print.
    Result<Book, DealError> make(const BookProgress &progress, const CancelToken &cancel) const;
    /// A book of the same shape, quickly: samples stand in for those yet to be dealt.
    Book sample(const CancelToken &cancel = {}) const;
    int pageCount() const;

    Book layout;                  ///< Without its puzzles.
    std::optional<Position> game; ///< Printed alone. Without one, `count` puzzles are dealt.
    std::vector<Level> levels;
    int count = 1;
    BoardKind kind{};
    std::uint64_t seed = 0;
};

} // namespace nonet

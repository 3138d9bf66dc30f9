#pragma once

#include "print/book.h"
#include "storage/collection_store.h"

namespace nonet {

/// What the player asks to print. It is a plain value, for another thread to work on.
struct PrintOrder {
    /// The book to print, or a sentence on why there is none. Worksheets leave out puzzles that give no
    /// question.
    Result<Book, QString> make(const BookProgress &progress, const CancelToken &cancel) const;
    /// A book of the same shape, quickly: samples stand in for those yet to be dealt.
    Book sample(const CancelToken &cancel = {}) const;
    /// Long answers to worksheets take more.
    int pageCount() const;

    Book layout;                  ///< Without its puzzles.
    std::optional<Position> game; ///< Printed alone. Without one or a collection, `count` puzzles are dealt.
    std::vector<Level> levels;
    int count = 1;
    BoardKind kind{};
    std::uint64_t seed = 0;
    std::optional<Technique> technique{}; ///< Takes the place of the levels.
    CollectionPtr collection{};           ///< Gives `count` puzzles, from the layout's first number on.
};

} // namespace nonet

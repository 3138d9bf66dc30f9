#pragma once

#include "print/book.h"
#include "print/qr_code.h"

#include <nonet/format/link.h>

#include <QCoreApplication>

namespace nonet {

/// What a page says about its puzzles.
class BookCaptions
{
    Q_DECLARE_TR_FUNCTIONS(BookCaptions)

public:
    /// The level, or why there is none.
    static QString label(const BookPuzzle &puzzle);
    /// Empty for a classic puzzle.
    static QString kind(const BookPuzzle &puzzle);
    /// A question's technique, or else the puzzle's title.
    static QString heading(const BookPuzzle &puzzle);
    /// The title, where the heading is not.
    static QString subheading(const BookPuzzle &puzzle);
    /// What goes below the board: that it repeats an earlier puzzle, and any question.
    static QString footnote(const Book &book, const BookPuzzle &puzzle);
    /// Why BookPuzzle::becomeQuestion() failed.
    static QString whyNoQuestion(const BookPuzzle &puzzle, std::optional<Technique> technique);
    static std::optional<QrCode> code(const Book &book, const BookPuzzle &puzzle, LinkNotes notes);
};

} // namespace nonet

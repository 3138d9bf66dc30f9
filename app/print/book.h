#pragma once

#include "paint/board_painter.h"

#include <nonet/generate/generate.h>
#include <nonet/solve/solve.h>

#include <functional>

namespace nonet {

/// Called on the thread that does the work, after each puzzle or page.
using BookProgress = std::function<void(int done, int total)>;

struct BookPuzzle {
    /// Solves and grades the givens, which can take a moment: call it off the UI thread.
    static BookPuzzle from(const Position &position, const CancelToken &cancel = {});

    Position position;
    Verdict verdict;
    std::optional<Level> level; ///< Where there is one solution.
};

enum class Paper { A4, Letter };

/// Letter where the system's region uses it, and A4 elsewhere.
Paper localPaper();

/// Puzzles to print. The current game is a book of one.
struct Book {
    static constexpr std::array perPageChoices{1, 2, 4, 6};

    std::vector<BookPuzzle> puzzles;
    QString title; ///< Plain text. Empty gives "Sudoku".
    int perPage = 1;
    Paper paper = Paper::A4; ///< For a PDF. A printer has its own.
    BoardMarks marks;
    bool numbers = true; ///< A lone puzzle has none.
    bool solutions = false;
    bool codes = true; ///< A QR code by each puzzle, with its link.
    QString site;      ///< Where the codes lead. Empty gives `nonet://` links.
};

/// Deals `count` puzzles, shared evenly among `levels` and in their order. With no levels, it uses all
/// that the kind of board has.
Result<std::vector<BookPuzzle>, DealError> dealBook(std::span<const Level> levels, int count,
                                                    std::uint64_t seed, const BookProgress &progress = {},
                                                    const CancelToken &cancel = {}, BoardKind kind = {});

} // namespace nonet

#pragma once

#include "paint/board_painter.h"

#include <nonet/format/puzzle_record.h>
#include <nonet/game/tutor.h>
#include <nonet/generate/generate.h>
#include <nonet/solve/solve.h>

#include <functional>

namespace nonet {

/// Called on the thread that does the work, after each puzzle or page.
using BookProgress = std::function<void(int done, int total)>;

struct BookPuzzle {
    /// Solves and grades the givens, which can take a moment: call it off the UI thread.
    static BookPuzzle from(const Position &position, const CancelToken &cancel = {});
    static BookPuzzle from(const PuzzleRecord &record, const CancelToken &cancel = {});

    /// Makes it the question that exerciseAbout() finds. False, with nothing changed, if there is none.
    bool becomeQuestion(std::optional<Technique> technique, const CancelToken &cancel = {});

    Position position;
    Verdict verdict;
    std::optional<Level> level;           ///< Where there is one solution.
    QString title{};                      ///< Plain text.
    std::optional<int> twin{};            ///< The index of an earlier puzzle, of which this is a disguise.
    std::shared_ptr<const Hint> answer{}; ///< On a worksheet, the step to find in `position`.
};

enum class Paper { A4, Letter };

/// Letter where the system's region uses it, and A4 elsewhere.
Paper localPaper();

/// Puzzles to print. The current game is a book of one.
struct Book {
    static constexpr std::array perPageChoices{1, 2, 4, 6};

    bool isNumbered() const { return numbers && (puzzles.size() > 1 || firstNumber > 1); }

    std::vector<BookPuzzle> puzzles;
    QString title; ///< Plain text. Empty gives "Sudoku".
    int perPage = 1;
    Paper paper = Paper::A4; ///< For a PDF. A printer has its own.
    BoardMarks marks;
    bool numbers = true; ///< A lone puzzle has none.
    bool solutions = false;
    bool codes = true;       ///< A QR code by each puzzle, with its link.
    QString site;            ///< Where the codes lead. Empty gives `nonet://` links.
    bool worksheets = false; ///< Each puzzle is a question, and the solutions are their answers.
    int firstNumber = 1;
};

/// Deals `count` puzzles, shared evenly among `levels` and in their order. With no levels, it uses all
/// that the kind of board has.
Result<std::vector<BookPuzzle>, DealError> dealBook(std::span<const Level> levels, int count,
                                                    std::uint64_t seed, const BookProgress &progress = {},
                                                    const CancelToken &cancel = {}, BoardKind kind = {});

/// Deals `count` puzzles that use a technique: whole, or as questions about it.
Result<std::vector<BookPuzzle>, DealError> dealBook(Technique technique, bool asQuestions, int count,
                                                    std::uint64_t seed, const BookProgress &progress = {},
                                                    const CancelToken &cancel = {}, BoardKind kind = {});

} // namespace nonet

#include "model/printing/print_order.h"

#include "print/book_captions.h"
#include "print/book_painter.h"
#include "text/deal_text.h"

#include <nonet/board/shuffle.h>
#include <nonet/game/practice.h>
#include <nonet/generate/daily.h>

namespace nonet {
namespace {

Grid emptyBoardOfSize(int size)
{
    const Geometry::Made geometry = Geometry::boxed(size);
    return geometry ? Grid(*geometry) : Grid();
}

/// The first `count` of the game or the collection.
std::vector<BookPuzzle> ownPuzzles(const PrintOrder &order, int count, const BookProgress &progress,
                                   const CancelToken &cancel)
{
    if (order.game)
        return {BookPuzzle::from(*order.game, cancel)};
    std::vector<BookPuzzle> puzzles;
    for (int index = 0; index < count && !cancel.cancelled(); ++index) {
        puzzles.push_back(
            BookPuzzle::from(order.collection->puzzles[order.layout.firstNumber - 1 + index], cancel));
        if (progress)
            progress(index + 1, count);
    }
    return puzzles;
}

/// Stand-ins for the first page of a book that is yet to be dealt.
std::vector<BookPuzzle> samplePuzzles(const PrintOrder &order, int shown, const CancelToken &cancel)
{
    Random random(1);
    std::optional<Grid> specimen;
    if (order.kind != BoardKind()) {
        const auto dealt = generate({.kind = order.kind}, random, cancel);
        specimen = dealt ? *dealt : emptyBoardOfSize(order.kind.size);
    }
    std::vector<BookPuzzle> puzzles;
    for (int index = 0; index < shown; ++index) {
        const Level level = order.technique ? typicalLevel(*order.technique)
                                            : order.levels[index * order.levels.size() / order.count];
        const Grid givens = specimen ? shuffled(*specimen, random) : dailyPuzzle(2000, 1, index + 1, level);
        BookPuzzle &puzzle = puzzles.emplace_back(BookPuzzle{Position(givens), {}, level});
        if (!order.layout.worksheets || cancel.cancelled())
            continue;
        if (!order.technique) {
            puzzle.verdict = solve(givens, cancel);
            puzzle.becomeQuestion(std::nullopt, cancel);
            continue;
        }
        Exercise exercise = cancellableExample(*order.technique, random, cancel);
        if (kindOf(exercise.position.givens.geometry()) == order.kind) {
            puzzle.position = std::move(exercise.position);
        } else {
            for (const Cell cell : givens.geometry().cells() - givens.filledCells())
                puzzle.position.notes[cell] = givens.candidates(cell);
        }
        puzzle.answer = std::make_shared<const Hint>(std::move(exercise.hint));
    }
    return puzzles;
}

} // namespace

Result<Book, QString> PrintOrder::make(const BookProgress &progress, const CancelToken &cancel) const
{
    Book book = layout;
    const bool asksAfterwards = layout.worksheets && !technique;
    const BookProgress half = [&](int done, int total) { progress(done / 2, total); };
    const BookProgress &dealing = asksAfterwards && progress ? half : progress;
    if (game || collection) {
        book.puzzles = ownPuzzles(*this, count, dealing, cancel);
    } else {
        auto dealt = technique ? dealBook(*technique, layout.worksheets, count, seed, dealing, cancel, kind)
                               : dealBook(levels, count, seed, dealing, cancel, kind);
        if (!dealt)
            return technique ? DealText::techniqueError(dealt.error()) : DealText::error(dealt.error());
        book.puzzles = std::move(*dealt);
    }
    if (!asksAfterwards || book.puzzles.empty())
        return book;
    for (int done = 0; BookPuzzle & puzzle : book.puzzles) {
        puzzle.becomeQuestion(std::nullopt, cancel);
        if (progress)
            progress((count + ++done) / 2, count);
    }
    const QString cause = BookCaptions::whyNoQuestion(book.puzzles.front(), std::nullopt);
    std::erase_if(book.puzzles, [](const BookPuzzle &puzzle) { return !puzzle.answer; });
    if (book.puzzles.empty())
        return cause;
    return book;
}

Book PrintOrder::sample(const CancelToken &cancel) const
{
    Book book = layout;
    const int shown = std::min(count, book.perPage);
    if (game || collection) {
        book.puzzles = ownPuzzles(*this, shown, {}, cancel);
        for (BookPuzzle &puzzle : book.puzzles) {
            if (layout.worksheets)
                puzzle.becomeQuestion(std::nullopt, cancel);
        }
    } else {
        book.puzzles = samplePuzzles(*this, shown, cancel);
    }
    book.puzzles.resize(game ? 1 : count);
    return book;
}

int PrintOrder::pageCount() const
{
    Book book = layout;
    book.puzzles.resize(game ? 1 : count);
    if (game || count == 0)
        return nonet::pageCount(book);
    // Large boards have fewer solutions to a page.
    const Position first = collection ? collection->puzzles[layout.firstNumber - 1].position()
                                      : Position(emptyBoardOfSize(kind.size));
    for (BookPuzzle &puzzle : book.puzzles)
        puzzle.position = first;
    return nonet::pageCount(book);
}

} // namespace nonet

#include "model/printing/print_order.h"

#include "print/book_painter.h"

#include <nonet/board/shuffle.h>
#include <nonet/generate/daily.h>

namespace nonet {
namespace {

Grid emptyBoardOfSize(int size)
{
    const Geometry::Made geometry = Geometry::boxed(size);
    return geometry ? Grid(*geometry) : Grid();
}

} // namespace

Result<Book, DealError> PrintOrder::make(const BookProgress &progress, const CancelToken &cancel) const
{
    if (game)
        return sample(cancel);
    auto dealt = dealBook(levels, count, seed, progress, cancel, kind);
    if (!dealt)
        return dealt.error();
    Book book = layout;
    book.puzzles = std::move(*dealt);
    return book;
}

Book PrintOrder::sample(const CancelToken &cancel) const
{
    Book book = layout;
    if (game) {
        book.puzzles.push_back(BookPuzzle::from(*game, cancel));
        return book;
    }
    book.puzzles.resize(count);
    Random random(1);
    std::optional<Grid> specimen;
    if (kind != BoardKind()) {
        const auto dealt = generate({.kind = kind}, random, cancel);
        specimen = dealt ? *dealt : emptyBoardOfSize(kind.size);
    }
    for (int index = 0; index < std::min(count, book.perPage); ++index) {
        const Level level = levels[index * levels.size() / count];
        const Grid givens = specimen ? shuffled(*specimen, random) : dailyPuzzle(2000, 1, index + 1, level);
        book.puzzles[index] = {Position(givens), {}, level};
    }
    return book;
}

int PrintOrder::pageCount() const
{
    Book book = layout;
    book.puzzles.resize(game ? 1 : count);
    if (!game && count > 0)
        book.puzzles[0].position = Position(emptyBoardOfSize(kind.size));
    return nonet::pageCount(book);
}

} // namespace nonet

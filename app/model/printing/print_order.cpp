#include "model/printing/print_order.h"

#include "print/book_painter.h"

#include <nonet/generate/daily.h>

#include <QRandomGenerator>

namespace nonet {

Result<Book, DealError> PrintOrder::make(const BookProgress &progress, const CancelToken &cancel) const
{
    if (game)
        return sample(cancel);
    auto dealt = dealBook(levels, count, QRandomGenerator::global()->generate64(), progress, cancel);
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
    for (int index = 0; index < std::min(count, book.perPage); ++index) {
        const Level level = levels[index * levels.size() / count];
        book.puzzles[index] = {Position(dailyPuzzle(2000, 1, index + 1, level)), {}, level};
    }
    return book;
}

int PrintOrder::pageCount() const
{
    Book book = layout;
    book.puzzles.resize(game ? 1 : count);
    return nonet::pageCount(book);
}

} // namespace nonet

#include "model/printing/print_order.h"
#include "print/book_painter.h"

#include <gtest/gtest.h>

namespace nonet {
namespace {

PrintOrder orderOfSix()
{
    return {
        .layout = {.perPage = 4, .solutions = true}, .levels = {Level::Beginner, Level::Easy}, .count = 6};
}

TEST(PrintOrder, TheSampleHasTheShapeOfTheBook)
{
    const PrintOrder order = orderOfSix();
    const auto book = order.make({}, {});
    ASSERT_TRUE(book);
    EXPECT_EQ(order.pageCount(), 3);
    EXPECT_EQ(pageCount(*book), 3);
    for (int index = 0; index < order.layout.perPage; ++index)
        EXPECT_EQ(order.sample().puzzles[index].level, book->puzzles[index].level);
}

TEST(PrintOrder, ThePreviewShowsTheFirstPageOnly)
{
    Book book = orderOfSix().sample();
    const QImage first = firstPageImage(book, 210);
    EXPECT_NEAR(first.height(), 297, 1);
    book.puzzles[4] = book.puzzles[0];
    EXPECT_EQ(firstPageImage(book, 210), first);
    book.puzzles[3].position = book.puzzles[0].position;
    EXPECT_NE(firstPageImage(book, 210), first);
}

} // namespace
} // namespace nonet

#include "print_support.h"

#include "exchange/files.h"
#include "print/book_file.h"
#include "print/book_painter.h"
#include "print/page_plan.h"
#include "support/test_data.h"

#include <nonet/format/link.h>

#include <QFontDatabase>
#include <QPdfWriter>
#include <QTemporaryDir>
#include <QThread>

#include <gtest/gtest.h>

namespace nonet {
namespace {

Book easyBook(int count, int perPage)
{
    constexpr std::array levels{Level::Beginner, Level::Easy};
    return {.puzzles = *dealBook(levels, count, 1), .perPage = perPage};
}

/// Reads what was written with Poppler and ZBar.
class PrintedBook : public testing::Test
{
protected:
    QString path() const { return m_folder.filePath("book.pdf"); }

    void SetUp() override
    {
        if (!test::hasPrograms({"pdftotext", "pdftoppm", "pdfinfo", "pdffonts", "pdfimages", "zbarimg"}))
            GTEST_SKIP() << "Poppler's tools or zbarimg are not installed";
    }

    void print(const Book &book) const { ASSERT_FALSE(writeFile(path(), *BookFile::pdf(book))); }
    QString report(const QString &tool) const { return test::programOutput(tool, {path()}).simplified(); }

    QStringList pages() const
    {
        return test::programOutput("pdftotext", {"-raw", path(), "-"}).split('\f', Qt::SkipEmptyParts);
    }

    std::vector<Position> scannedFirstPage() const
    {
        test::programOutput("pdftoppm", {"-r", "200", "-gray", "-singlefile", path(), path()});
        std::vector<Position> positions;
        for (const QString &link : test::scannedCodes(path() + ".pgm")) {
            EXPECT_TRUE(link.startsWith("nonet://"));
            const auto decoded = decodeLink(link.toStdString());
            EXPECT_EQ(decoded.options, Options()) << "A code leaves the reader's options alone";
            positions.push_back(decoded.position.value_or(Position()));
        }
        return positions;
    }

private:
    QTemporaryDir m_folder;
};

} // namespace

TEST(BookDeal, SharesPuzzlesAmongTheLevelsInOrder)
{
    constexpr std::array levels{Level::Beginner, Level::Medium};
    int reported = 0;
    const auto puzzles = dealBook(levels, 4, 1, [&](int done, int /*total*/) { reported = done; });
    ASSERT_TRUE(puzzles);
    ASSERT_EQ(puzzles->size(), 4U);
    EXPECT_EQ(reported, 4);
    for (int index = 0; index < 4; ++index) {
        EXPECT_EQ((*puzzles)[index].level, levels[index / 2]);
        EXPECT_EQ(BookPuzzle::from((*puzzles)[index].position).level, levels[index / 2]);
    }
}

TEST(BookDeal, StopsWhenCancelled)
{
    const CancelToken cancel = CancelToken::cancellable();
    const auto puzzles = dealBook({}, 200, 1, [&](int /*done*/, int /*total*/) { cancel.cancel(); }, cancel);
    ASSERT_FALSE(puzzles);
    EXPECT_EQ(puzzles.error(), DealError::Cancelled);
}

TEST(BookDeal, NamesASizeThatIsNotDealt)
{
    const auto puzzles = dealBook({}, 1, 1, {}, {}, {.size = 8});
    ASSERT_FALSE(puzzles);
    EXPECT_EQ(puzzles.error(), DealError::SizeNotDealt);
}

TEST(PagePlan, KeepsEverythingApartAndOnThePage)
{
    for (const QRectF &area : {QRectF(140, 300, 1820, 2400), QRectF(0, 0, 2690, 1540)}) {
        for (const int count : {1, 2, 4, 6, 12}) {
            QList<QRectF> used;
            for (const BoardPlace &place : planPage(area, count, 180, true))
                used << place.board << place.caption;
            ASSERT_EQ(used.size(), 2 * count);
            for (const QRectF &rect : used) {
                EXPECT_TRUE(area.adjusted(-1, -1, 1, 1).contains(rect));
                EXPECT_EQ(
                    std::ranges::count_if(used, [&](const QRectF &other) { return other.intersects(rect); }),
                    1);
            }
        }
    }
}

TEST_F(PrintedBook, HasItsPagesInOrderWithSolutionsAtTheBack)
{
    Book book = easyBook(13, 4);
    book.title = "<b>Rainy</b> %1 & days";
    book.solutions = true;
    print(book);
    const QStringList text = pages();
    ASSERT_EQ(text.size(), 6);
    EXPECT_EQ(pageCount(book), 6);
    for (int page = 0; page < 6; ++page) {
        EXPECT_TRUE(text[page].contains(book.title));
        EXPECT_TRUE(text[page].contains(QString("%1 / 6").arg(page + 1)));
        EXPECT_EQ(text[page].contains("Solutions"), page >= 4);
    }
    EXPECT_EQ(text[0].count("Beginner"), 4);
    EXPECT_TRUE(text[3].contains("13\nEasy"));
    EXPECT_TRUE(report("pdfinfo").contains("(A4)"));
    EXPECT_FALSE(test::programOutput("pdfimages", {"-list", path()}).contains("image")) << "All is vectors";
}

TEST_F(PrintedBook, HasACodeThatOpensEachPuzzle)
{
    Book book = easyBook(6, 6);
    book.paper = Paper::Letter;
    print(book);
    EXPECT_TRUE(report("pdfinfo").contains("(letter)"));
    const std::vector<Position> scanned = scannedFirstPage();
    for (const BookPuzzle &puzzle : book.puzzles)
        EXPECT_EQ(std::ranges::count(scanned, puzzle.position), 1);
}

TEST_F(PrintedBook, CarriesEntriesInTheCodeOnlyWhenTheyArePrinted)
{
    Position game(test::easyPuzzle());
    game.entries.set((game.givens.geometry().cells() - game.givens.filledCells()).first(), 5);
    Book book{.puzzles = {BookPuzzle::from(game)}};
    print(book);
    EXPECT_EQ(scannedFirstPage(), std::vector{game});
    book.marks.entries = false;
    print(book);
    EXPECT_EQ(scannedFirstPage(), std::vector{Position(game.givens)});
}

TEST_F(PrintedBook, NamesThePuzzleThatARepeatDisguises)
{
    for (const int perPage : Book::perPageChoices) {
        Book book = easyBook(2, perPage);
        book.firstNumber = 501;
        book.puzzles[1].twin = 0;
        print(book);
        EXPECT_EQ(pages().join(u' ').count("This is no. 501 in disguise."), 1) << perPage;
    }
}

TEST_F(PrintedBook, SaysWhenAPuzzleHasNoSolutionOrSeveral)
{
    Position clashing;
    clashing.givens.set(0, 1);
    clashing.givens.set(1, 1);
    print({.puzzles = {BookPuzzle::from(clashing), BookPuzzle::from(Position(Grid(test::jigsaw6())))},
           .solutions = true});
    const QStringList text = pages();
    ASSERT_EQ(text.size(), 3);
    EXPECT_TRUE(text[0].contains("No solution"));
    EXPECT_TRUE(text[1].contains("Several solutions"));
    EXPECT_TRUE(text[1].contains("Scan"));
}

TEST_F(PrintedBook, SetsAChineseTitleInSimplifiedShapes)
{
    if (!QFontDatabase::hasFamily("Noto Sans CJK SC"))
        GTEST_SKIP() << "Noto Sans CJK is not installed";
    Book book = easyBook(1, 1);
    book.title = QString::fromUtf8("数独题集");
    print(book);
    EXPECT_TRUE(report("pdffonts").contains("NotoSansCJKsc")) << report("pdffonts").toStdString();
    EXPECT_TRUE(pages().value(0).contains(book.title));
}

TEST_F(PrintedBook, KeepsToTheDevicesPageRanges)
{
    QPdfWriter writer(path());
    writer.setPageRanges(QPageRanges::fromString("2-3"));
    ASSERT_TRUE(paintBook(writer, easyBook(4, 1)));
    const QStringList text = pages();
    ASSERT_EQ(text.size(), 2);
    EXPECT_TRUE(text[0].contains("2 / 4"));
}

TEST(BookFile, IsMadeOnAWorkerThreadWithProgress)
{
    QList<int> steps;
    QByteArray pdf;
    const std::unique_ptr<QThread> worker(QThread::create(
        [&] { pdf = *BookFile::pdf(easyBook(3, 2), [&](int done, int total) { steps << done << total; }); }));
    worker->start();
    worker->wait();
    EXPECT_TRUE(pdf.startsWith("%PDF"));
    EXPECT_EQ(steps, QList<int>({1, 2, 2, 2}));
}

TEST(BookFile, SaysWhyThereIsNone)
{
    const CancelToken cancel = CancelToken::cancellable();
    const auto stopLate = [&](int done, int /*total*/) {
        if (done == 2)
            cancel.cancel();
    };
    EXPECT_EQ(BookFile::pdf(easyBook(3, 1), stopLate, cancel).error(), "Printing was cancelled.");
    EXPECT_EQ(BookFile::pdf({}).error(), "There are no puzzles to print.");
}

} // namespace nonet

#include "print_support.h"

#include "paint/board_painter.h"
#include "print/qr_code.h"
#include "support/test_data.h"

#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {
namespace {

constexpr int picturePixels = 450;

/// The cells of a classic board in which two pictures differ.
CellSet differingCells(const QImage &one, const QImage &other)
{
    constexpr int margin = 9;
    constexpr int cellPixels = 48;
    CellSet cells;
    for (const Cell cell : Geometry::classic()->cells()) {
        const QRect area(margin + cell % 9 * cellPixels, margin + cell / 9 * cellPixels, cellPixels,
                         cellPixels);
        if (one.copy(area) != other.copy(area))
            cells.insert(cell);
    }
    return cells;
}

} // namespace

TEST(BoardPicture, DrawsEachMarkInItsOwnCellAndOnlyWhenAsked)
{
    Position position;
    position.givens.set(10, 4);
    position.entries.set(25, 7);
    position.notes[25] = {2};
    position.notes[80] = {1, 9};
    const QImage blank = boardImage(Position(), picturePixels);
    const auto marked = [&](BoardMarks marks) {
        return differingCells(blank, boardImage(position, picturePixels, marks));
    };
    EXPECT_EQ(blank.size(), QSize(picturePixels, picturePixels));
    EXPECT_EQ(marked({}), CellSet({10, 25, 80}));
    EXPECT_EQ(marked({.notes = false}), CellSet({10, 25}));
    EXPECT_EQ(marked({.entries = false, .notes = false}), CellSet({10}));
}

TEST(BoardPicture, TellsGivensFromEntriesInGreyscale)
{
    Position given;
    Position entered;
    given.givens.set(0, 8);
    entered.entries.set(0, 8);
    const auto grey = [](const Position &position) {
        return boardImage(position, picturePixels).convertToFormat(QImage::Format_Grayscale8);
    };
    EXPECT_EQ(differingCells(grey(given), grey(entered)), CellSet({0}));
}

TEST(BoardPicture, ShowsTheShapeOfEveryBoard)
{
    QList<QImage> pictures;
    for (const GeometryPtr &geometry : test::sampleGeometries()) {
        const QImage picture = boardImage(Position(Grid(geometry)), picturePixels);
        EXPECT_FALSE(pictures.contains(picture));
        pictures.append(picture);
    }
}

TEST(BoardPicture, CagesAndSumsNeverTouchDigitsOrNotes)
{
    constexpr int pixels = 1500;
    const auto isInk = [](const QImage &image, int x, int y) { return qGray(image.pixel(x, y)) < 235; };
    for (const auto &[size, noted] : {std::pair(4, true), {9, true}, {16, true}, {9, false}, {16, false}}) {
        // The widest sum of each size, and a cage that bends.
        Shape shape{.size = size,
                    .cages = {{{}, size * (size + 1) / 2}, {{size, size + 1, 2 * size + 1}, 6}}};
        for (Cell cell = 0; cell < size; ++cell)
            shape.cages[0].cells.insert(cell);
        Position position{Grid(*Geometry::make(shape))};
        // Sums are smaller on a board that has any note.
        position.notes.back() = noted ? DigitSet{1} : DigitSet();
        const QImage bare = boardImage(position, pixels);
        EXPECT_NE(bare, boardImage(Position(Grid(*Geometry::boxed(size))), pixels));
        if (noted)
            position.notes[0] = position.notes[size + 1] = DigitSet::upTo(size);
        else
            position.givens.set(0, 8);
        position.givens.set(size, size);
        const QImage marked = boardImage(position, pixels);
        int marks = 0;
        int touches = 0;
        for (int y = 2; y < pixels * 3 / size; ++y) {
            for (int x = 2; x < pixels * 3 / size; ++x) {
                if (marked.pixel(x, y) == bare.pixel(x, y))
                    continue;
                ++marks;
                for (const QPoint step : {QPoint(), QPoint(2, 0), QPoint(-2, 0), QPoint(0, 2), QPoint(0, -2)})
                    touches += isInk(bare, x + step.x(), y + step.y()) ? 1 : 0;
            }
        }
        EXPECT_GT(marks, 0);
        EXPECT_EQ(touches, 0) << size;
    }
}

TEST(QrCodePicture, ScansBackToItsText)
{
    if (!test::hasPrograms({"zbarimg"}))
        GTEST_SKIP() << "zbarimg is not installed";
    const QString text = "nonet://play?sudoku=" + QString::fromStdString(test::easyPuzzle().toLine('0'));
    const auto code = QrCode::fromText(text);
    ASSERT_TRUE(code);
    const QImage image = code->image(3);
    EXPECT_EQ(image.width(), (code->size() + 2 * QrCode::quietZone) * 3);
    const QTemporaryDir folder;
    ASSERT_TRUE(image.save(folder.filePath("code.png")));
    EXPECT_EQ(test::scannedCodes(folder.filePath("code.png")), QStringList{text});
}

TEST(QrCodePicture, RefusesOnlyTextThatCannotFit)
{
    EXPECT_TRUE(QrCode::fromText(QString(2953, 'a')));
    EXPECT_FALSE(QrCode::fromText(QString(2954, 'a')));
    EXPECT_FALSE(QrCode::fromText(QString(1000, QChar(0x6570))));
}

} // namespace nonet

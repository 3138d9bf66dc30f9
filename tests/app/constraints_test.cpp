// What the app stores and paints keeps a board's constraints.

#include "model/editor/editor_draft.h"
#include "model/editor/editor_verdict.h"
#include "paint/board_painter.h"
#include "paint/ornament_painter.h"
#include "storage/game_store.h"

#include <nonet/format/puzzle_line.h>

#include <QPainter>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {
namespace {

Position cluelessWith(const std::string &names, const std::string &fields)
{
    return Position(*readPuzzleLine(names + ":................:" + fields));
}

} // namespace

TEST(StoredConstraints, CluelessPuzzlesThatDifferOnlyInThemAreDifferentGames)
{
    QSet<QString> ids{GameStore::idFor(Position(Grid(*Geometry::boxed(4))))};
    for (const auto &[names, fields] :
         {std::pair("thermometer", "1112"), {"thermometer", "1211"}, {"odd", "11"}, {"even", "11"}})
        ids += GameStore::idFor(cluelessWith(names, fields));
    EXPECT_EQ(ids.size(), 5);
}

TEST(StoredConstraints, TheEditorsDraftCarriesThem)
{
    const Grid puzzle = cluelessWith("killer-thermometer-odd", "aa00000000000000:5:213141-2223:44").givens;
    const QTemporaryDir folder;
    const Preferences preferences(folder.path());
    EditorDraft(folder.path(), preferences).set(Sketch(puzzle), 5);
    EditorDraft draft(folder.path(), preferences);
    draft.load();
    EXPECT_EQ(draft.problem(), "");
    EXPECT_EQ(*draft.sketch().puzzle(), puzzle);
    EXPECT_EQ(draft.cursor(), 5);
    const QString text = Sketch(puzzle).toText();
    for (const char *field : {"/odd:16:", "/odd::", "/cage:3:", "/arrow:0+1:"})
        EXPECT_FALSE(Sketch::fromText(text + field)) << field;
}

TEST(StoredConstraints, TheEditorBlamesTheGivenThatBreaksOne)
{
    EditorVerdict verdict;
    verdict.study(Sketch(*readPuzzleLine("odd:1.2.............:13")), false);
    EXPECT_EQ(verdict.text(), "A circle takes an odd digit, which 2 is not.");
    std::vector<CellView> cells(16);
    verdict.draw(cells, false);
    EXPECT_EQ(std::ranges::count(cells, true, &CellView::clash), 1);
    EXPECT_TRUE(cells[2].clash);
}

TEST(PaintedConstraints, EachShowsOnPaperAndLeavesItsDigitBlack)
{
    constexpr int pixels = 400;
    QList<QImage> pictures{boardImage(Position(Grid(*Geometry::boxed(4))), pixels)};
    for (const auto &[names, fields] :
         {std::pair("thermometer", "1112"), {"thermometer", "1211"}, {"odd", "11"}, {"even", "11"}}) {
        Position position = cluelessWith(names, fields);
        const QImage picture = boardImage(position, pixels);
        EXPECT_FALSE(pictures.contains(picture)) << names;
        pictures += picture;
        position.givens.set(0, 4);
        const QImage cell =
            boardImage(position, pixels).copy(25, 25, 60, 60).convertToFormat(QImage::Format_Grayscale8);
        EXPECT_LT(*std::min_element(cell.constBits(), cell.constBits() + cell.sizeInBytes()), 40) << names;
    }
}

TEST(PaintedConstraints, ALabelMayLieOutsideTheBoard)
{
    QImage blank(200, 200, QImage::Format_RGB32);
    blank.fill(Qt::white);
    QImage image = blank;
    QPainter painter(&image);
    painter.translate(40, 40);
    const BoardDrawing drawing{.margin = 1, .ornaments = {Label{{-0.5, 1.5}, 0.6, "12"}}};
    OrnamentPainter(painter, drawing, 4, {.cell = {40, 40}, .text = Qt::black}).paintLines();
    const QRect beside(0, 80, 40, 40);
    EXPECT_NE(image.copy(beside), blank.copy(beside));
    painter.fillRect(beside.translated(-40, -40), Qt::white);
    painter.end();
    EXPECT_EQ(image, blank);
}

} // namespace nonet

#include "model/tutor/chain_arrows.h"
#include "model/tutor/hint_drawing.h"

#include <nonet/game/practice.h>

#include <QLineF>

#include <gtest/gtest.h>

namespace nonet {
namespace {

Hint exampleHint(Technique technique)
{
    Random random(1);
    return exampleExercise(technique, random).hint;
}

std::vector<CellView> boardWithoutNotes(const Hint &hint)
{
    return CellModel::viewOf(Position(hint.candidates.digits()));
}

TEST(HintDrawing, EveryTechniqueShowsItsResultOnlyAtTheSecondPress)
{
    for (const Technique technique : allTechniques()) {
        SCOPED_TRACE(key(technique));
        const Hint hint = exampleHint(technique);
        std::vector<CellView> cells = boardWithoutNotes(hint);
        drawWhere(hint, cells);
        for (const CellView &cell : cells)
            EXPECT_TRUE(cell.marks == NoteMarks() && cell.notes.empty());

        drawWhy(hint, cells);
        for (const Candidate placement : hint.step.placements)
            EXPECT_TRUE(cells[placement.cell].marks.placed.contains(placement.digit));
        for (const Candidate victim : hint.step.eliminations)
            EXPECT_TRUE(cells[victim.cell].marks.removed.contains(victim.digit));
        for (const Cell cell : hint.candidates.geometry().cells())
            EXPECT_TRUE(hint.candidates[cell].containsAll(cells[cell].notes));
    }
}

TEST(HintDrawing, ShowsTheCandidatesThatAPatternNeedsWithoutNotes)
{
    const Hint fish = exampleHint(Technique::XWing);
    std::vector<CellView> cells = boardWithoutNotes(fish);
    drawWhy(fish, cells);
    for (const Cell cell : fish.candidates.geometry().cells())
        EXPECT_EQ(cells[cell].notes, fish.candidates[cell] & fish.step.digits);

    const Hint wing = exampleHint(Technique::XyWing);
    cells = boardWithoutNotes(wing);
    drawWhy(wing, cells);
    for (const Cell cell : wing.step.cells | wing.step.otherCells)
        EXPECT_EQ(cells[cell].notes.count(), 2);
}

TEST(HintDrawing, AHiddenSingleShadesTheDigitsThatRuleOtherCellsOut)
{
    const Hint hint = exampleHint(Technique::HiddenSingle);
    std::vector<CellView> cells = boardWithoutNotes(hint);
    drawWhy(hint, cells);
    ASSERT_FALSE(hint.step.otherCells.empty());
    for (const Cell cell : hint.step.otherCells)
        EXPECT_EQ(cells[cell].shade, Shade::SameDigit);
}

TEST(HintDrawing, EachCaseOfAForcingChainIsReadAfresh)
{
    const Step step = exampleHint(Technique::CellForcingChain).step;
    const auto read = linksUpTo(step, static_cast<int>(step.links.size()) - 1);
    EXPECT_GT(read.front().branch, 0);
    EXPECT_EQ(std::ranges::count(step.links, read.front().branch, &Link::branch), std::ssize(read));
}

TEST(HintDrawing, AnArrowStopsShortOfItsNotesAndGoesRoundOneInTheWay)
{
    std::vector<CellView> views(81);
    CellModel cells;
    const auto centre = [](Cell cell, Digit /*digit*/) { return QPointF(cell % 9 * 60 + 30, 270); };
    const Link link{.from = {{36}, 5, false}, .to = {{40}, 5, true}};
    const ChainArrow straight = ArrowRouter(cells, {540, 540}, centre).route(link);
    EXPECT_EQ(straight.start, QPointF(40, 270));
    EXPECT_EQ(straight.tip, QPointF(260, 270));

    views[38].marks.key = {5};
    cells.show(Geometry::classic(), views);
    const ChainArrow bent = ArrowRouter(cells, {540, 540}, centre).route(link);
    const QPointF middle = (bent.start + 2 * bent.control + bent.tip) / 4;
    EXPECT_GE(QLineF(middle, centre(38, 5)).length(), 10);
}

} // namespace
} // namespace nonet

#include "model/tutor/chain_arrows.h"
#include "model/tutor/explanation.h"
#include "model/tutor/hint_drawing.h"
#include "text/translator.h"

#include <nonet/game/practice.h>
#include <nonet/logic/ladder.h>

#include <QLineF>
#include <QRegularExpression>

#include <gtest/gtest.h>

namespace nonet {
namespace {

Hint exampleHint(Technique technique)
{
    Random random(1);
    return exampleExercise(technique, random).hint;
}

/// A hint at one of its stages, over a board without notes.
struct Shown {
    Shown(const Hint &hint, Explanation::Stage stage, int link = 0)
        : cells(CellModel::viewOf(Position(hint.candidates.digits())))
    {
        explanation.show(hint, stage);
        explanation.stepLink(link);
        explanation.draw(cells);
    }

    int strokeCount(const char *kind) const
    {
        return static_cast<int>(explanation.strokes()[kind].toString().count('M'));
    }

    Explanation explanation;
    std::vector<CellView> cells;
};

class HintDrawing : public testing::Test
{
protected:
    HintDrawing() { m_translator.use("en"); }

private:
    Translator m_translator;
};

TEST_F(HintDrawing, EveryTechniqueShowsItsResultOnlyAtTheSecondPress)
{
    for (const Technique technique : allTechniques()) {
        SCOPED_TRACE(key(technique));
        const Hint hint = exampleHint(technique);
        for (const CellView &cell : Shown(hint, Explanation::Where).cells)
            EXPECT_TRUE(cell.marks == NoteMarks() && cell.notes.empty() && cell.shade != Shade::Hint);
        for (const CellView &cell : Shown(hint, Explanation::Pattern).cells) {
            EXPECT_TRUE((cell.marks.placed | cell.marks.removed | cell.dimmed).empty());
            EXPECT_TRUE(cell.shade != Shade::Hint || technique == Technique::NakedSingle);
        }

        const Shown why(hint, Explanation::Why);
        for (const Candidate placement : hint.step.placements) {
            EXPECT_TRUE(why.cells[placement.cell].marks.placed.contains(placement.digit));
            EXPECT_EQ(why.cells[placement.cell].shade, Shade::Hint);
        }
        for (const Candidate victim : hint.step.eliminations)
            EXPECT_TRUE(why.cells[victim.cell].marks.removed.contains(victim.digit));
    }
}

TEST_F(HintDrawing, ACellShowsAllItsCandidatesOrNone)
{
    for (const Technique technique : allTechniques()) {
        SCOPED_TRACE(key(technique));
        const Hint hint = exampleHint(technique);
        const Shown why(hint, Explanation::Why);
        for (const Cell cell : hint.candidates.emptyCells()) {
            const CellView &view = why.cells[cell];
            if (!(view.notes | (view.marks.all() - view.marks.placed)).empty()) {
                EXPECT_EQ(view.notes, hint.candidates[cell]);
            }
            EXPECT_FALSE(view.dimmed.intersects(view.marks.all()));
        }
    }
}

TEST_F(HintDrawing, AFishDimsEveryOtherDigit)
{
    const Hint fish = exampleHint(Technique::XWing);
    const Shown why(fish, Explanation::Why);
    for (const Cell cell : fish.candidates.emptyCells()) {
        EXPECT_EQ(why.cells[cell].notes, fish.candidates[cell]);
        EXPECT_EQ(why.cells[cell].notes - why.cells[cell].dimmed, fish.candidates[cell] & fish.step.digits);
    }
    EXPECT_EQ(why.strokeCount("outlines"), 2);
}

TEST_F(HintDrawing, BlockingDigitsAreRingedAndCastLinesBehindOtherDigits)
{
    Grid grid;
    for (const Cell cell : {0, 14, 71})
        grid.set(cell, 5);
    grid.set(4, 7);
    grid.set(25, 6);
    const Candidates board(grid);
    const Shown why({.kind = HintKind::Step, .candidates = board, .step = *nextStep(board)},
                    Explanation::Why);
    EXPECT_EQ(why.explanation.strokes()["rings"].toList(), (QVariantList{0, 14, 71}));
    EXPECT_EQ(why.strokeCount("lines"), 4); // The 7 cuts one of the three.
    EXPECT_EQ(why.strokeCount("outlines"), 1);
    EXPECT_EQ(why.cells[2].shade, Shade::Band);
    EXPECT_EQ(why.explanation.text().toStdString(),
              "These three 5s leave the outlined box just one place for its 5: the yellow cell.");
    EXPECT_TRUE(why.explanation.spoken().endsWith("r1c1, r2c6 or r8c9. Write 5 in row 3, column 7."));
}

TEST_F(HintDrawing, EachPetalOfABlossomBelongsToItsOwnCase)
{
    const Hint hint = exampleHint(Technique::DeathBlossom);
    QSet<int> cases;
    for (const QVariant &petal : Shown(hint, Explanation::Why).explanation.strokes().value("petals").toList())
        cases += petal.toMap().value("branch").toInt();
    EXPECT_EQ(cases.size(), hint.step.digits.count());
}

TEST_F(HintDrawing, GroupsAreFramedAndCalledGroups)
{
    for (const Technique technique :
         {Technique::EmptyRectangle, Technique::GroupedTurbotFish, Technique::AlsXz}) {
        const Shown why(exampleHint(technique), Explanation::Why);
        EXPECT_GT(why.strokeCount("groups"), 0);
        EXPECT_TRUE(why.explanation.text().contains("group") && why.explanation.spoken().contains("group"));
    }
}

TEST_F(HintDrawing, TheWordsPointAtTheDrawingAndNameNoCoordinates)
{
    const QRegularExpression coordinates(R"(r\d+c\d+|(row|column|box) \d)");
    Random random(2);
    for (const Technique technique : allTechniques()) {
        for (int example = 0; example < 3; ++example) {
            const Hint hint = exampleExercise(technique, random).hint;
            QStringList texts(Shown(hint, Explanation::Where).explanation.text());
            // Lemmas refer to one another, and sets are introduced one by one, which takes coordinates.
            const int first = hint.step.sets.empty() || isColouring(technique) ? 0 : 1;
            for (int link = first; link <= std::ssize(hint.step.links) && outlineOf(hint.step).empty();
                 ++link)
                texts << Shown(hint, Explanation::Why, link).explanation.text();
            for (const QString &text : std::as_const(texts))
                EXPECT_FALSE(text.isEmpty() || text.contains(coordinates)) << text.toStdString();
        }
    }
}

TEST_F(HintDrawing, EachCaseOfAForcingChainIsReadAfresh)
{
    const Step step = exampleHint(Technique::CellForcingChain).step;
    const auto read = linksUpTo(step, static_cast<int>(step.links.size()) - 1);
    EXPECT_GT(read.front().branch, 0);
    EXPECT_EQ(std::ranges::count(step.links, read.front().branch, &Link::branch), std::ssize(read));
}

TEST_F(HintDrawing, AnArrowStopsShortOfItsNotesAndGoesRoundOneInTheWay)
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

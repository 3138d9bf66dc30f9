#include "app/give_parts.h"
#include "app/waiting.h"
#include "model/tutor/hint_model.h"
#include "support/test_data.h"

#include <nonet/game/practice.h>
#include <nonet/logic/grade.h>

#include <QTemporaryDir>
#include <QThread>

#include <gtest/gtest.h>

namespace nonet {
namespace {

/// While it lives, every other job has to wait its turn.
class BusyThreads
{
public:
    BusyThreads()
        : m_jobs(std::max(6, QThread::idealThreadCount()))
    {
        const auto waitForCancel = [](const CancelToken &cancel) {
            while (!cancel.cancelled())
                QThread::msleep(5);
            return 0;
        };
        for (Job &job : m_jobs)
            job.start(waitForCancel, [](int) {});
    }

private:
    std::vector<Job> m_jobs;
};

class HintModelTest : public testing::Test
{
protected:
    HintModelTest() { test::giveParts(m_hints, m_app); }

    GameModel &game() { return *m_app.game(); }
    HintModel &hints() { return m_hints; }
    Explanation &explanation() { return *m_hints.explanation(); }
    const CellView &view(Cell cell) { return m_app.view()->cells()->cells()[cell]; }
    void load(const Grid &puzzle) { game().load({Game(Position(puzzle)), {}}); }

    void ask()
    {
        m_hints.advance();
        test::finishJobs();
        ASSERT_NE(explanation().stage(), Explanation::Hidden);
    }

    void takeHint()
    {
        ask();
        m_hints.advance();
        m_hints.advance();
    }

    static Cell firstEmptyCell()
    {
        const Grid puzzle = test::easyPuzzle();
        return (puzzle.geometry().cells() - puzzle.filledCells()).first();
    }
    static Digit wrongDigit(Cell cell) { return test::easySolution()[cell] % 9 + 1; }

private:
    QTemporaryDir m_folder;
    Platform m_platform;
    AppModel m_app{m_folder.path(), m_platform};
    HintModel m_hints;
};

TEST_F(HintModelTest, HintsAloneWinAnExpertPuzzleFromNoNotesOneUndoEach)
{
    const Grid puzzle =
        test::grid("4....3.879...5.1.....7..9....3.86.9...5.......4..75..1......2..2.9.6....65..4....");
    ASSERT_GE(grade(puzzle).level, Level::Expert);
    load(puzzle);
    for (int taken = 1; taken < 300 && !game().won(); ++taken) {
        takeHint();
        ASSERT_EQ(game().game().movesMade(), taken);
        ASSERT_EQ(game().hintCount(), taken);
    }
    EXPECT_TRUE(game().won());
    for (const std::string &counted : game().facts().hints)
        EXPECT_TRUE(techniqueFromKey(counted)) << counted;
}

TEST_F(HintModelTest, TheSameHintCountsOnce)
{
    load(test::easyPuzzle());
    ask();
    hints().close();
    takeHint();
    EXPECT_EQ(game().hintCount(), 1);
    load(test::easyPuzzle());
    ask();
    EXPECT_EQ(game().hintCount(), 1);
}

TEST_F(HintModelTest, PressesWhileItIsWorkedOutReachTheReasoningButMakeNoMove)
{
    load(test::easyPuzzle());
    hints().advance();
    hints().advance();
    ask();
    EXPECT_EQ(explanation().stage(), Explanation::Why);
    EXPECT_EQ(game().game().movesMade(), 0);
    hints().advance();
    ask();
    EXPECT_EQ(explanation().stage(), Explanation::Where);
}

TEST_F(HintModelTest, SaysThatItIsThinkingUntilTheHintArrivesOrIsCancelled)
{
    load(test::easyPuzzle());
    for (const bool cancelled : {true, false}) {
        {
            const BusyThreads busy;
            hints().advance();
            EXPECT_FALSE(hints().thinking());
            ASSERT_TRUE(test::eventually([&] { return hints().thinking(); }));
            EXPECT_EQ(explanation().stage(), Explanation::Hidden);
            if (cancelled)
                hints().close();
            EXPECT_NE(hints().thinking(), cancelled);
        }
        ASSERT_TRUE(test::eventually([&] { return !hints().thinking(); }));
        EXPECT_EQ(explanation().stage(), cancelled ? Explanation::Hidden : Explanation::Where);
        EXPECT_EQ(game().hintCount(), cancelled ? 0 : 1);
    }
}

TEST_F(HintModelTest, HintsAloneWinAKiller)
{
    Random random(1);
    load(examplePosition(Technique::InnieSum, random).givens);
    for (int taken = 1; taken < 500 && !game().won(); ++taken) {
        takeHint();
        ASSERT_EQ(game().game().movesMade(), taken);
    }
    EXPECT_TRUE(game().won());
    EXPECT_EQ(std::ranges::count(game().facts().hints, searchKey), 0);
}

TEST_F(HintModelTest, AMoveDropsTheHintThatWasOnItsWay)
{
    load(test::easyPuzzle());
    hints().advance();
    game().enter(firstEmptyCell(), test::easySolution()[firstEmptyCell()]);
    test::finishJobs();
    EXPECT_EQ(explanation().stage(), Explanation::Hidden);
    EXPECT_FALSE(hints().thinking());
    EXPECT_EQ(game().hintCount(), 0);

    // Without a move, the same wait does bring one.
    hints().advance();
    test::finishJobs();
    EXPECT_EQ(game().hintCount(), 1);
}

TEST_F(HintModelTest, AWrongEntryComesFirstAndIsMendedOrRewound)
{
    load(test::easyPuzzle());
    const Cell cell = firstEmptyCell();
    game().enter(cell, wrongDigit(cell));
    game().fillNotes();
    ask();
    EXPECT_TRUE(hints().mistake());
    EXPECT_FALSE(view(cell).wrong);
    hints().advance();
    EXPECT_TRUE(view(cell).wrong);
    hints().advance();
    EXPECT_EQ(game().game().digits(), test::easyPuzzle());
    EXPECT_EQ(game().facts().hints, std::vector<std::string>{"mistake"});

    game().undo();
    ask();
    hints().rewind();
    EXPECT_EQ(game().game().movesMade(), 0);
}

TEST_F(HintModelTest, ALostNoteRewindsToWhereItWasStillThere)
{
    load(test::easyPuzzle());
    const Cell cell = firstEmptyCell();
    game().fillNotes();
    game().play([&](Game &played) { return played.toggleNote({cell}, test::easySolution()[cell]); });
    game().play([&](Game &played) { return played.toggleColour({cell}, 1); });
    ask();
    EXPECT_EQ(explanation().hint().kind, HintKind::LostNote);
    hints().rewind();
    EXPECT_EQ(game().game().movesMade(), 1);
}

TEST_F(HintModelTest, SeveralSolutionsGiveADigitLabelledAsSearch)
{
    load(Grid(*Geometry::boxed(4)));
    ask();
    EXPECT_EQ(explanation().title(), "Found by search");
    EXPECT_TRUE(explanation().technique().isEmpty());
    hints().advance();
    hints().advance();
    EXPECT_EQ(game().game().digits().filledCount(), 1);
    EXPECT_EQ(game().facts().hints, std::vector<std::string>{"search"});
}

TEST_F(HintModelTest, APuzzleWithNoSolutionSaysSoAndCountsNothing)
{
    Grid puzzle = test::easyPuzzle();
    puzzle.set(firstEmptyCell(), wrongDigit(firstEmptyCell()));
    load(puzzle);
    ask();
    EXPECT_EQ(explanation().title(), "No solution");
    EXPECT_FALSE(hints().canApply());
    EXPECT_EQ(game().hintCount(), 0);
}

} // namespace
} // namespace nonet

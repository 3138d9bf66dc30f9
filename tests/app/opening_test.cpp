#include "exchange/export.h"
#include "model/library/import_model.h"
#include "running_app.h"

#include <fstream>

namespace nonet {
namespace {

class Opening : public RunningApp
{
protected:
    /// Without waiting for anything.
    void startWith(const QStringList &arguments)
    {
        app.reset();
        for (const QString &argument : arguments)
            platform.receive(argument);
        app.emplace(folder(), platform);
        app->start();
    }

    void import(const Incoming &item)
    {
        ImportModel importer;
        test::giveParts(importer, *app);
        importer.open(item);
        ASSERT_TRUE(test::eventually([&] { return !importer.busy(); }));
        EXPECT_EQ(importer.message(), "");
    }

    static Incoming gridOfMarks(const Position &position)
    {
        return Incoming::ofText(exportPuzzle(*exportFormatFromKey("candidates"), position));
    }

    static QString slowKiller()
    {
        std::string word;
        std::ifstream(test::dataPath("slow/killer_16.txt")) >> word;
        return QString::fromStdString(word);
    }

    /// The easy puzzle with all its notes, but for a 1 that is taken out of cell 2.
    static Position withElimination()
    {
        Game marked{Position(test::easyPuzzle())};
        marked.completeNotes();
        marked.toggleNote({2}, 1);
        return marked.position();
    }

    const QString digits = QString::fromStdString(test::easyPuzzle().toLine('0'));
};

TEST_F(Opening, AnAddressIsReadLikeAPaste)
{
    startWith({"https://sudokuexchange.com/play/?s=" + digits});
    EXPECT_EQ(game().givens(), test::easyPuzzle());
}

TEST_F(Opening, AClueCountDealsNothingOverAPuzzle)
{
    startWith({digits, "nonet://play?initial_numbers=50"});
    EXPECT_FALSE(app->dealer()->busy());
    EXPECT_EQ(game().givens(), test::easyPuzzle());
}

TEST_F(Opening, ASlowKillerIsPlayableAndSavedAtOnceAndNeverReplacesALaterGame)
{
    startWith({slowKiller()});
    ASSERT_TRUE(app->game()->enter(0, 3));
    EXPECT_EQ(GameStore(folder()).current().value().game.digits()[0], 3);
    EXPECT_EQ(game().geometry().size(), 16);

    platform.receive(puzzle);
    test::finishJobs();
    EXPECT_EQ(game().givens(), test::easyPuzzle());
    EXPECT_EQ(app->game()->verdict().value().solution, test::easySolution());
}

TEST_F(Opening, JudgingASlowKillerEndsByItself)
{
    startWith({slowKiller()});
    EXPECT_FALSE(app->game()->tooHardToJudge());
    test::finishJobs();
    EXPECT_TRUE(app->game()->tooHardToJudge());
}

TEST_F(Opening, AMistakeBeforeTheVerdictCountsOnce)
{
    // Cell 2 must be 4, and no given rules out 1 or 2. It does see a 5.
    startWith({puzzle});
    for (const Digit digit : {1, 5, 2})
        app->game()->enter(2, digit);
    app->game()->undo();
    app->game()->enter(2, 4);
    EXPECT_EQ(app->game()->mistakeCount(), 1);
    test::finishJobs();
    EXPECT_EQ(app->game()->mistakeCount(), 3);
    launch();
    EXPECT_EQ(app->game()->mistakeCount(), 3);
}

TEST_F(Opening, AMistakeCountsThoughTheRunOrTheGameEndsBeforeTheVerdict)
{
    startWith({puzzle});
    app->game()->enter(2, 1);
    launch();
    EXPECT_EQ(app->game()->mistakeCount(), 1);

    startWith({});
    app->game()->enter(2, 2);
    win();
    EXPECT_EQ(app->library()->results().results().first().mistakes, 2);
}

TEST_F(Opening, PastedMarksOfAKnownGameAreOneMove)
{
    launch(puzzle);
    app->game()->enter(3, 6);
    const Position before = game().position();
    const QString id = app->library()->currentId();
    dealAnother();

    import(gridOfMarks(withElimination()));
    EXPECT_EQ(app->library()->currentId(), id);
    EXPECT_EQ(game().position(), withElimination());
    app->game()->fillNotes();
    EXPECT_EQ(game().marks(2).notes, (DigitSet{2, 4}));
    app->game()->undo();
    EXPECT_EQ(game().position(), before);
}

TEST_F(Opening, AForumsGridGivesTheGameOnTheBoardItsEntries)
{
    launch(puzzle);
    // Such a grid does not say which of its single digits were given.
    Game later{Position(test::grid("534" + digits.mid(3).toStdString()))};
    later.completeNotes();
    import(gridOfMarks(later.position()));
    EXPECT_EQ(game().givens(), test::easyPuzzle());
    EXPECT_EQ(game().marks(2).digit, 4);
    EXPECT_EQ(game().position().notes, later.position().notes);
}

TEST_F(Opening, TheSameMarksReturnWhenPastedButAFileResumes)
{
    launch("i=40");
    Incoming item = gridOfMarks(withElimination());
    import(item);
    app->game()->enter(2, 4);
    item.isText = false;
    import(item);
    EXPECT_EQ(game().digits()[2], 4);
    import(gridOfMarks(withElimination()));
    EXPECT_EQ(game().position(), withElimination());
    EXPECT_EQ(game().movesMade(), 2);
}

} // namespace
} // namespace nonet

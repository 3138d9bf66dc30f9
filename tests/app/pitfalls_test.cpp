#include "model/shell/main_window.h"
#include "running_app.h"

#include <nonet/support/random.h>

#include <QFontDatabase>
#include <QRegularExpression>
#include <QTextLayout>

namespace nonet {

using Pitfalls = RunningApp;

TEST_F(Pitfalls, ANewOrOpenedGameKeepsNothingOfTheLast)
{
    const auto expectFresh = [this] {
        EXPECT_EQ(app->game()->clock()->elapsedMs(), 0);
        EXPECT_EQ(app->game()->hintCount() + app->game()->mistakeCount(), 0);
        EXPECT_FALSE(app->game()->sawSolution() || app->game()->paused() || game().hasBookmark());
        EXPECT_TRUE(game().history().empty());
        EXPECT_EQ(app->input()->selection(), CellSet{0});
    };
    const auto playBadly = [this] {
        const Cell empty = (game().geometry().cells() - game().digits().filledCells() - CellSet{0}).first();
        app->input()->select(empty);
        for (Digit digit = 1; digit <= 9; ++digit)
            app->input()->write(digit);
        app->game()->countHint("naked-single");
        app->game()->noteSolutionSeen();
        app->game()->setBookmark();
        app->game()->clock()->setElapsedMs(600'000);
        app->game()->setPaused(true);
        EXPECT_GT(app->game()->mistakeCount(), 0);
    };
    launch(puzzle);
    playBadly();
    dealAnother();
    expectFresh();
    playBadly();
    platform.receive(puzzle + "&d=46");
    ASSERT_TRUE(test::eventually([this] { return game().givens() == test::easyPuzzle(); }));
    expectFresh();
}

TEST_F(Pitfalls, AfterAnyEditsUndosAndRestartsTheViewIsThatOfTheModel)
{
    launch(puzzle);
    Random random(15);
    for (int round = 0; round < 4; ++round) {
        // What a delegate knows: only what it has been told has changed.
        CellModel &cells = *app->view()->cells();
        std::vector<CellView> drawn = cells.cells();
        QObject delegates;
        QObject::connect(&cells, &CellModel::dataChanged, &delegates,
                         [&](const QModelIndex &first, const QModelIndex &last) {
                             for (int row = first.row(); row <= last.row(); ++row)
                                 drawn[row] = cells.cells()[row];
                         });
        for (int step = 0; step < 40; ++step) {
            InputModel &input = *app->input();
            switch (random.below(8)) {
            case 0: app->game()->undo(); break;
            case 1: app->game()->redo(); break;
            case 2: app->game()->fillNotes(); break;
            case 3:
            case 4: input.select(random.below(27)); break;
            default: input.writeAs(random.below(10), static_cast<InputModel::Mode>(random.below(4)));
            }
            ASSERT_EQ(cells.highlightedDigit(), game().digits()[input.cursor()]);
            const std::vector<CellView> shown(drawn.begin(), drawn.end());
            // A new view first draws at the next signal.
            GameView rebuilt(*app->game(), input, *app->preferences());
            emit input.changed();
            ASSERT_TRUE(shown == rebuilt.cells()->cells());
        }
        const Game before = game();
        launch();
        ASSERT_TRUE(game() == before);
    }
}

TEST_F(Pitfalls, DigitFirstAndCellFirstGiveTheSameGame)
{
    std::vector<Game> games;
    for (const bool digitFirst : {false, true}) {
        launch(puzzle + "&a=n");
        app->preferences()->setProperty("digitFirst", digitFirst);
        app->game()->fillNotes();
        for (const auto &[cell, digit] : {std::pair(2, 4), {3, 6}, {5, 7}, {2, 1}, {3, 0}}) {
            if (digitFirst)
                app->input()->pressKey(digit);
            app->input()->pressCell(cell, false);
            if (!digitFirst)
                app->input()->pressKey(digit);
        }
        games.push_back(game());
    }
    EXPECT_EQ(games[0].movesMade(), 6);
    EXPECT_TRUE(games[0] == games[1]);
}

TEST_F(Pitfalls, ASparsePuzzleIsJudgedOffTheUiThread)
{
    launch(puzzle);
    app->library()->open(Position(
        test::grid("001000000200000000003000000400000005005000600600000040007103000800000000009020000")));
    EXPECT_FALSE(app->game()->verdict());
    EXPECT_TRUE(test::eventually([this] { return app->game()->severalSolutions(); }));
}

TEST_F(Pitfalls, WhatIsStoredInOneLanguageIsShownInAnother)
{
    launch(puzzle);
    app->preferences()->setProperty("language", "zh");
    ASSERT_TRUE(test::eventually([this] { return app->game()->levelName() == "入门"; }));
    launch();
    EXPECT_EQ(app->game()->levelName(), "Beginner");
}

TEST_F(Pitfalls, ChineseIsDrawnInASimplifiedChineseFont)
{
    if (QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty())
        GTEST_SKIP() << "No Chinese font is installed";
    const QFont usual = QGuiApplication::font();
    prepareGraphics();
    QThreadPool::globalInstance()->waitForDone();
    // Japanese fonts have this character too, in another shape.
    QTextLayout layout("直", QGuiApplication::font());
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QString family = layout.glyphRuns().value(0).rawFont().familyName();
    EXPECT_TRUE(family.contains(QRegularExpression(" SC$|YaHei"))) << family.toStdString();
    QGuiApplication::setFont(usual);
}

} // namespace nonet

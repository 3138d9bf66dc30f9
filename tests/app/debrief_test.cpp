#include "app/running_app.h"
#include "exchange/site.h"
#include "model/debrief/replay_model.h"
#include "model/debrief/win_model.h"

#include <nonet/generate/daily.h>

#include <QClipboard>

namespace nonet {
namespace {

class Winning : public RunningApp
{
protected:
    void open(int day, const std::string &origin = {})
    {
        app->library()->open(Position(dailyPuzzle(2027, 1, day, Level::Easy)),
                             {.origin = origin, .level = Level::Easy});
    }

    void winIn(int seconds)
    {
        platform.advance(seconds * 1000);
        win();
    }

    QString figure(const QString &key)
    {
        WinModel model;
        test::giveParts(model, *app);
        for (const QVariant &each : model.property("figures").toList()) {
            if (const QVariantMap shown = each.toMap(); shown["key"] == key)
                return shown["value"].toString() + ' ' + shown["label"].toString();
        }
        return {};
    }

    void study(DebriefModel &model, const QString &resultId)
    {
        test::giveParts(model, *app);
        model.open(resultId);
        waitUntil([&] { return !model.busy(); });
    }
};

} // namespace

TEST_F(Winning, OnlyAFasterFirstSolveIsANewBest)
{
    launch(puzzle);
    open(1);
    winIn(200);
    EXPECT_EQ(figure("best"), "First win at this level");
    open(2);
    winIn(182);
    EXPECT_EQ(figure("best"), "New best by 0:18");
    open(3);
    winIn(190);
    EXPECT_EQ(figure("best"), "3:02 is your best");
    app->game()->restart();
    winIn(20);
    EXPECT_EQ(figure("best"), "3:02 is your best");

    open(4);
    app->game()->noteSolutionSeen();
    winIn(5);
    EXPECT_EQ(figure("best"), "");
    open(5);
    winIn(100);
    EXPECT_EQ(figure("best"), "New best by 1:22");
}

TEST_F(Winning, ADailyShowsItsStreakAndSharesNoDigit)
{
    launch(puzzle);
    open(14, "daily:2027-01-14");
    win();
    open(15, "daily:2027-01-15");
    winIn(61);
    EXPECT_EQ(figure("streak"), "2 days in a row");

    WinModel model;
    DebriefModel debrief;
    test::giveParts(model, *app);
    study(debrief, {});
    EXPECT_TRUE(model.share(&debrief));
    EXPECT_EQ(QGuiApplication::clipboard()->text(),
              "Nonet daily 2027-01-15 · Easy\nSolved in 1:01\nHints: 0 · Mistakes: 0\n█▁▁▁▁▁▁▁▁▁▁▁");

    ASSERT_TRUE(app->preferences()->chooseSite("example.org/nonet"));
    model.share(&debrief);
    EXPECT_EQ(QGuiApplication::clipboard()->text().section('\n', -1),
              linkOn("https://example.org/nonet/", Position(app->game()->game().givens())));
}

TEST_F(Winning, ALessonsPuzzleShowsNoBestTime)
{
    launch(puzzle);
    open(14, "deal");
    winIn(61);
    EXPECT_NE(figure("best"), "");
    open(15, "course:hidden-single");
    winIn(30);
    EXPECT_EQ(figure("best"), "");
}

TEST_F(Winning, TimesOutliveARestartAndAFinishedGameReplays)
{
    launch(puzzle);
    platform.advance(42'000);
    app->game()->enter(40, 5);
    launch(puzzle);
    const QString id = app->library()->currentId();
    winIn(10);
    launch();

    DebriefModel debrief;
    study(debrief, id);
    EXPECT_EQ(debrief.longestPause(), "0:42");
    EXPECT_EQ(debrief.technique(), "naked-single");
    ReplayModel replay;
    replay.setProperty("debrief", QVariant::fromValue(&debrief));
    EXPECT_EQ(replay.lastIndex(), 51);
    replay.goTo(1);
    EXPECT_EQ(replay.text(), "After 0:42, you wrote 5 in r5c5.");
    EXPECT_EQ(replay.cells()->cells()[40].digit, 5);
    replay.goTo(-3);
    EXPECT_EQ(replay.cells()->cells()[40].digit, 0);
}

TEST_F(Winning, AGameWithoutTimesGetsTheRest)
{
    launch(puzzle);
    Game played{Position(test::easyPuzzle())};
    for (const Hint &hint : walkthrough(played.givens(), solve(played.givens())))
        played.adopt(applyHint(played.position(), hint));
    app->library()->finished().keep("0a", played, {.hints = {"hidden-single"}});

    DebriefModel debrief;
    study(debrief, "0a");
    EXPECT_TRUE(debrief.bars().isEmpty());
    EXPECT_EQ(debrief.summary(), "You found 50 singles by yourself.");
    EXPECT_TRUE(debrief.details().endsWith("This game has no times for its moves."));
    EXPECT_EQ(debrief.technique(), "hidden-single");
}

TEST_F(Winning, OnlyTheLastGamesKeepTheirMoves)
{
    FinishedGames finished(folder());
    finished.setWritable(true);
    const int games = FinishedGames::mostKept + 3;
    for (int number = 1; number <= games; ++number)
        finished.keep(QString::number(number), Game(), {});
    EXPECT_EQ(files().size(), 2 * FinishedGames::mostKept);
    EXPECT_TRUE(finished.contains(QString::number(games)));
}

TEST_F(Winning, DamagedMovesCostNoResult)
{
    launch(puzzle);
    const QString id = app->library()->currentId();
    win();
    const QString path = folder() + "/finished/games/" + id + ".ini";
    overwrite(path, "damaged");
    overwrite(spareOf(path), "damaged");
    launch();

    DebriefModel debrief;
    study(debrief, id);
    EXPECT_FALSE(debrief.hasMoves());
    EXPECT_EQ(app->library()->results().results().size(), 1);
}

TEST_F(Winning, WithoutAutosaveTheMovesStayInMemory)
{
    launch(puzzle + "&a=n");
    win();
    EXPECT_TRUE(app->library()->finished().contains(app->library()->currentId()));
    EXPECT_TRUE(files().isEmpty());
}

} // namespace nonet

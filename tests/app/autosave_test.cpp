#include "running_app.h"

namespace nonet {

using Autosave = RunningApp;

TEST_F(Autosave, EachMoveIsOnDiskAtOnceWithItsHistoryAndTime)
{
    launch(puzzle);
    platform.advance(60'000);
    app->game()->fillNotes();
    app->game()->enter(2, 4);
    app->game()->undo();
    const auto saved = GameStore(folder()).current();
    ASSERT_TRUE(saved);
    EXPECT_TRUE(saved->game == game());
    EXPECT_EQ(saved->facts.elapsedMs, 60'000);
    launch();
    EXPECT_TRUE(saved->game == game());
    EXPECT_EQ(app->game()->clock()->elapsedMs(), 60'000);
}

TEST_F(Autosave, SuspendingStopsTheClockAndSavesIt)
{
    launch(puzzle);
    platform.advance(90'000);
    platform.setActive(false);
    platform.advance(5'000);
    EXPECT_FALSE(app->game()->clock()->running());
    EXPECT_EQ(GameStore(folder()).current()->facts.elapsedMs, 90'000);
    platform.setActive(true);
    EXPECT_TRUE(app->game()->clock()->running());
}

TEST_F(Autosave, ALinkOpenedAgainResumesAndOtherGamesStay)
{
    launch(puzzle);
    app->game()->enter(2, 4);
    dealAnother();
    EXPECT_FALSE(game().canUndo());
    dealAnother();
    EXPECT_EQ(app->library()->store().ids().size(), 2);
    launch(puzzle);
    EXPECT_EQ(game().digits()[2], 4);
    EXPECT_EQ(app->library()->store().ids().size(), 1);

    launch("i=60");
    app->game()->fillNotes();
    const Game dealt = game();
    launch("i=60");
    EXPECT_EQ(app->game()->clueCount(), 60);
    EXPECT_TRUE(game() == dealt);
}

TEST_F(Autosave, ADealWithoutMovesStaysOnceItHasBeenStudied)
{
    launch(puzzle);
    dealAnother();
    const qsizetype kept = app->library()->store().ids().size();
    app->game()->countHint("hidden-single", {});
    dealAnother();
    platform.advance(60'000);
    dealAnother();
    EXPECT_EQ(app->library()->store().ids().size(), kept + 2);
}

TEST_F(Autosave, AWinFreezesTheClockCountsOnceAndIsNotResumed)
{
    launch(puzzle);
    app->preferences()->setProperty("showClock", false);
    platform.advance(42'000);
    win();
    platform.advance(5'000);
    platform.setActive(false);
    platform.setActive(true);
    EXPECT_FALSE(app->game()->clock()->running());
    EXPECT_EQ(app->game()->clock()->elapsedMs(), 42'000);
    app->game()->restart();
    platform.advance(7'000);
    win();
    launch();
    EXPECT_NE(game().givens(), test::easyPuzzle());
    EXPECT_EQ(notice(), "");
    ASSERT_EQ(app->library()->results().results().size(), 1);
    EXPECT_EQ(app->library()->results().results().first().elapsedMs, 42'000);
}

TEST_F(Autosave, ADeletedCurrentGameDoesNotComeBack)
{
    launch(puzzle);
    app->game()->enter(2, 4);
    app->library()->discard(app->library()->currentId());
    launch();
    EXPECT_NE(game().givens(), test::easyPuzzle());
    EXPECT_EQ(notice(), "");
}

TEST_F(Autosave, TurnedOffItStoresNoGame)
{
    launch(puzzle);
    app->game()->enter(2, 4);
    app->preferences()->setProperty("autosave", false);
    app->game()->enter(3, 6);
    const QString id = app->library()->currentId();
    dealAnother();
    EXPECT_TRUE(app->library()->resume(id));
    EXPECT_EQ(game().digits()[3], 6);
    win();
    app.reset();
    EXPECT_EQ(files().keys(), (QStringList{folder() + "/current.ini", folder() + "/current.ini.spare",
                                           folder() + "/options.ini", folder() + "/options.ini.spare"}));
    EXPECT_FALSE(GameStore(folder()).current());
}

TEST_F(Autosave, ALinkCanForbidAllWriting)
{
    launch(puzzle + "&a=n");
    app->game()->enter(2, 4);
    EXPECT_FALSE(QDir(folder()).exists());

    launch(puzzle);
    app.reset();
    const auto before = files();
    launch(puzzle + "&a=n");
    app->preferences()->setProperty("theme", "dark");
    win();
    dealAnother();
    app.reset();
    EXPECT_EQ(files(), before);
}

TEST_F(Autosave, ALinksOptionsHoldForOneRun)
{
    launch();
    app->preferences()->setProperty("solutionSeconds", 20);
    app->preferences()->setProperty("help", "all");
    launch("h=n");
    EXPECT_EQ(app->preferences()->help(), HelpMode::None);
    EXPECT_EQ(app->preferences()->solutionSeconds(), 20);
    app->preferences()->setProperty("theme", "dark");
    launch();
    EXPECT_EQ(app->preferences()->help(), HelpMode::All);
}

TEST_F(Autosave, InvalidOptionsKeepTheirDefaults)
{
    QDir().mkpath(folder());
    overwrite(folder() + "/options.ini",
              "[options]\nclues=900\nhelp=maybe\nsolutionSeconds=5\nobjectName=x\n");
    launch();
    EXPECT_EQ(app->preferences()->clues(), Options::defaultClues);
    EXPECT_EQ(app->preferences()->help(), HelpMode::FixedOnly);
    EXPECT_EQ(app->preferences()->solutionSeconds(), 5);
}

TEST_F(Autosave, ADamagedOrNewerSaveWithNoSpareIsKeptWithANotice)
{
    for (const auto &[from, to, word] :
         {std::tuple("move 2:4", "move 2:45", "damaged"), {"save 3", "save 22", "newer"}}) {
        launch(puzzle);
        app->game()->enter(2, 4);
        const QString path = savePath();
        app.reset();
        const QByteArray spoilt = files()[path].replace(from, to);
        overwrite(path, spoilt);
        QFile::remove(spareOf(path));
        overwrite(folder() + "/current.ini", "\x01\x02[");
        launch();
        EXPECT_TRUE(notice().contains(word)) << notice().toStdString();
        EXPECT_TRUE(app->game()->playable());
        EXPECT_TRUE(files().values().contains(spoilt));
        launch();
        EXPECT_EQ(notice(), "");
    }
}

TEST_F(Autosave, AnUnwritableFolderGivesOneNoticeAndPlayGoesOn)
{
    overwrite(folder(), "A file where the folder should be stops even the superuser.");
    launch(puzzle);
    EXPECT_TRUE(notice().contains("cannot be saved"));
    app->notices()->dismiss();
    EXPECT_TRUE(app->game()->enter(2, 4));
    EXPECT_EQ(notice(), "");

    QFile::remove(folder());
    app->game()->enter(3, 6);
    EXPECT_TRUE(GameStore(folder()).current()->game == game());
}

TEST_F(Autosave, ADamagedResultSparesTheOthers)
{
    launch(puzzle);
    win();
    const QString log = folder() + "/results-1.jsonl";
    overwrite(log, files()[log] + "\n{\"id\":\"cut sh");
    dealAnother();
    win();
    EXPECT_EQ(app->library()->results().results().size(), 2);
    EXPECT_TRUE(notice().startsWith("1 finished game "));
}

} // namespace nonet

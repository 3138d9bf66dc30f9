#include "exchange/files.h"
#include "model/editor/editor_draft.h"
#include "model/library/collection_shelf.h"
#include "model/progress/backup_model.h"
#include "running_app.h"
#include "support/test_data.h"

#include <nonet/game/annotate.h>

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {
namespace {

QByteArray bytesAt(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray firstBackupText()
{
    return bytesAt(QString::fromStdString(test::dataPath("backups/version-1.json").string()));
}

struct PlayersDevice {
    QTemporaryDir folder;
    test::TestPlatform platform;
    AppModel app{folder.path(), platform};

    /// Writes `digit` in the first empty cell of the same puzzle on every device.
    void play(Digit digit)
    {
        app.library()->open(Position(test::easyPuzzle()), {.level = Level::Easy});
        const Grid digits = app.game()->game().digits();
        app.game()->enter((digits.geometry().cells() - digits.filledCells()).first(), digit);
    }

    void win()
    {
        app.library()->open(Position(test::easyPuzzle()));
        for (const Cell cell : test::easyPuzzle().geometry().cells() - test::easyPuzzle().filledCells())
            app.game()->enter(cell, test::easySolution()[cell]);
    }

    Backup exported() { return *Backup::fromJson(app.restore()->playerData().exported()->file); }

    MergeReport take(const Backup &backup)
    {
        BackupMerge merge(backup, app.restore()->playerData());
        while (!merge.readyToFinish())
            merge.advance();
        merge.mergeCourse(app.course()->store());
        return merge.finish(app.library()->results(), *app.preferences());
    }

    qsizetype gameCount() { return app.library()->store().ids().size(); }

    QMap<QString, QByteArray> files() const
    {
        QMap<QString, QByteArray> contents;
        for (QDirIterator file(folder.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString path = file.next();
            contents[path] = bytesAt(path);
        }
        return contents;
    }
};

TEST(Backup, VersionOneImportsWholeAndOnlyOnce)
{
    const auto backup = Backup::fromJson(firstBackupText());
    ASSERT_TRUE(backup) << backup.error().toStdString();
    PlayersDevice device;
    EXPECT_EQ(device.take(*backup),
              (MergeReport{.results = 2, .games = 1, .collections = 1, .options = 2, .draft = true}));

    const GameResult first = device.app.library()->results().results().first();
    EXPECT_EQ(first.origin, "daily:2027-01-30");
    EXPECT_EQ(first.finishedAt.offsetFromUtc(), 3600);
    const SavedGame saved = *device.app.library()->store().load("0b01");
    EXPECT_EQ(saved.game.digits()[2], 4);
    EXPECT_EQ(saved.facts.title, "雨天");
    EXPECT_EQ(device.app.preferences()->property("textPercent"), 120);

    CollectionStore collections(device.folder.path());
    ASSERT_EQ(collections.list().size(), 1);
    EXPECT_TRUE(collections.load(collections.list().first().id).collection);
    EditorDraft draft(device.folder.path(), *device.app.preferences());
    draft.load();
    EXPECT_TRUE(draft.problem().isEmpty());
    EXPECT_EQ(draft.sketch().digit(1), 3);

    const auto before = device.files();
    EXPECT_EQ(device.take(*backup), MergeReport());
    EXPECT_EQ(device.files(), before);

    const Backup again = device.exported();
    EXPECT_EQ(again.results, backup->results);
    EXPECT_EQ(again.files, backup->files);
    EXPECT_EQ(again.games.first().save, backup->games.first().save);
}

TEST(Backup, JoinsTheCourseOfTwoDevicesAndSettles)
{
    PlayersDevice phone;
    PlayersDevice desk;
    phone.app.course()->recordExercise("x-wing", true);
    phone.app.course()->complete("rules", CourseModel::See);
    desk.platform.setNow(desk.platform.now().addDays(1));
    desk.app.course()->recordExercise("x-wing", false);

    EXPECT_EQ(desk.take(phone.exported()), MergeReport{.course = true});
    EXPECT_EQ(desk.take(phone.exported()), MergeReport());
    EXPECT_TRUE(desk.app.course()->isDone("rules"));
    EXPECT_EQ(desk.app.course()->mastery("x-wing").exercises, (FoundAndShown{.found = 1, .shown = 1}));
    EXPECT_EQ(phone.take(desk.exported()), MergeReport{.course = true});
    EXPECT_EQ(CourseStore(phone.folder.path(), *phone.app.preferences()).progress(), desk.exported().course);

    EXPECT_EQ(desk.take(*Backup::fromJson(firstBackupText())).course, false);
    EXPECT_TRUE(desk.app.course()->isDone("rules"));
}

TEST(Backup, RefusesADamagedCourse)
{
    PlayersDevice device;
    device.app.course()->recordExercise("x-wing", true);
    const QByteArray text = device.exported().toJson();
    const auto damaged = Backup::fromJson(QByteArray(text).replace("2027-01-15", "2027-13-15"));
    ASSERT_FALSE(damaged);
    EXPECT_TRUE(damaged.error().contains("course"));
    EXPECT_TRUE(Backup::fromJson(text.left(60)).error().contains("cut short"));
}

TEST(Backup, KeepsBothVersionsOfAGameAndSettles)
{
    PlayersDevice phone;
    PlayersDevice desk;
    phone.play(1);
    desk.play(2);
    const Game onTheBoard = desk.app.game()->game();
    const Backup fromPhone = phone.exported();

    EXPECT_EQ(desk.take(fromPhone), (MergeReport{.games = 1, .keptTwice = 1}));
    EXPECT_EQ(desk.app.game()->game(), onTheBoard);
    EXPECT_EQ(desk.take(fromPhone), MergeReport());
    EXPECT_EQ(phone.take(desk.exported()), (MergeReport{.games = 1, .keptTwice = 1}));
    EXPECT_EQ(desk.take(phone.exported()), MergeReport());
    EXPECT_EQ(desk.gameCount(), 2);
    EXPECT_EQ(phone.gameCount(), 2);
}

TEST(Backup, CarriesAnnotationsAndTellsGamesApartByThem)
{
    PlayersDevice phone;
    PlayersDevice desk;
    for (PlayersDevice *device : {&phone, &desk}) {
        device->play(4);
        device->app.game()->play([&](Game &game) {
            return mixColour(game, {3}, 1) && mixColour(game, {3}, 2) && toggleNoteColour(game, {3}, 6, 5)
                   && toggleCombination(game, {3, 5}, {2, 8})
                   && toggleLink(game, {{{3}, {2}}, {{3}, {6}}, device == &phone});
        });
    }
    EXPECT_EQ(desk.take(phone.exported()), (MergeReport{.games = 1, .keptTwice = 1}));
    int whole = 0;
    for (const QString &id : desk.app.library()->store().ids()) {
        const Game game = desk.app.library()->store().load(id)->game;
        whole += game.annotations().size() == 4 && game == phone.app.game()->game() ? 1 : 0;
    }
    EXPECT_EQ(whole, 1);
}

TEST(Backup, AnOldOneBringsBackNoGameThatHasMovedOn)
{
    PlayersDevice device;
    device.play(1);
    const Backup old = device.exported();
    device.play(2);
    EXPECT_EQ(device.take(old), MergeReport());

    device.win();
    ASSERT_TRUE(device.app.game()->won());
    EXPECT_EQ(device.take(old), MergeReport());
}

TEST(Backup, CarriesTheReplayOfTheWinThatCounts)
{
    const QString id = GameStore::idFor(Position(test::easyPuzzle()));
    PlayersDevice phone;
    phone.play(1);
    phone.win();
    const Backup backup = phone.exported();
    PlayersDevice desk;
    EXPECT_EQ(desk.take(backup), (MergeReport{.results = 1, .replays = 1}));
    EXPECT_TRUE(desk.app.library()->finished().load(id).value() == phone.app.library()->finished().load(id));
    EXPECT_EQ(desk.take(backup), MergeReport());

    PlayersDevice wonEarlier;
    wonEarlier.app.library()->results().add(
        {GameResult::of(id, Game(), {}, phone.platform.now().addDays(-1))});
    EXPECT_EQ(wonEarlier.take(backup), MergeReport());

    const auto damaged = Backup::fromJson(backup.toJson().replace("move 2:1", "move 2:2"));
    ASSERT_TRUE(damaged);
    EXPECT_EQ(PlayersDevice().take(*damaged), MergeReport{.results = 1});
}

TEST(Backup, LeavesWhatIsHereAndNeverTurnsAutosaveOff)
{
    PlayersDevice device;
    device.app.preferences()->setProperty("theme", "light");
    ASSERT_FALSE(writeFile(device.folder.filePath("draft.ini"), "mine"));
    Backup backup = *Backup::fromJson(firstBackupText());
    backup.options["autosave"] = false;
    EXPECT_TRUE(device.take(backup).draft);
    EXPECT_EQ(DraftFiles(device.folder.path()).names().size(), 2);
    EXPECT_EQ(bytesAt(device.folder.filePath("draft.ini")), "mine");
    EXPECT_EQ(device.app.preferences()->property("theme"), "light");
    EXPECT_TRUE(device.app.preferences()->autosave());
}

TEST(Backup, AFailedWriteIsReportedAndCanBeTriedAgain)
{
    PlayersDevice device;
    const QStringList blocked{device.folder.filePath("games"), device.folder.filePath("collections")};
    for (const QString &path : blocked)
        ASSERT_FALSE(writeFile(path, "a file where a folder belongs"));
    const Backup backup = *Backup::fromJson(firstBackupText());
    EXPECT_EQ(device.take(backup),
              (MergeReport{.results = 2, .options = 2, .draft = true, .writeFailed = true}));
    for (const QString &path : blocked)
        QFile::remove(path);
    EXPECT_EQ(device.take(backup), (MergeReport{.games = 1, .collections = 1}));
}

TEST(Backup, ARefusalNamesItsCause)
{
    const auto changed = [](const char *from, const char *to) { return firstBackupText().replace(from, to); };
    const QList<std::pair<QByteArray, QString>> cases{
        {"", "not a Nonet backup"},
        {"{\"a\": 1}", "not a Nonet backup"},
        {firstBackupText().left(200), "cut short"},
        {changed("\"version\": 1", "\"version\": 2"), "newer version"},
        {changed("\"results\"", "\"other\""), "missing"},
        {changed("45000", "-5"), "finished game 2"},
        {changed("2027-01-30T", "2027-01-32T"), "finished game 1"},
        {changed("move 2:4", "move 2:1"), "game in progress 1"},
        {changed("0b01", "../0b01"), "game in progress 1"},
        {changed("collections/", "collections/../../"), "collection or draft 1"},
        {changed("draft.ini", "options.ini"), "collection or draft 2"},
        {changed("\"base64\": \"ey", "\"base64\": \"ez"), "collection or draft 1"}};
    for (const auto &[text, cause] : cases) {
        const auto backup = Backup::fromJson(text);
        ASSERT_FALSE(backup) << cause.toStdString();
        EXPECT_TRUE(backup.error().contains(cause)) << backup.error().toStdString();
    }
}

TEST(Backup, TakesWhatIsHeldInMemory)
{
    PlayersDevice device;
    device.app.preferences()->setProperty("autosave", false);
    device.play(1);
    device.app.library()->results().add({GameResult::of("ab", Game(), {}, device.platform.now())});
    const PuzzleRecord record{Position(test::easyPuzzle())};
    device.app.shelf()->store().hold(CollectionStore::collect("Held", {record, record}));
    PlayersDevice other;
    EXPECT_EQ(other.take(device.exported()), (MergeReport{.results = 1, .games = 1, .collections = 1}));
}

/// Importing and exporting as the page does them.
class Restoring : public RunningApp
{
protected:
    void SetUp() override
    {
        launch();
        openPage();
        platform.chooseFile = [this](const QString &) { return QUrl::fromLocalFile(backupPath); };
    }

    void openPage() { test::giveParts(page.emplace(), *app); }

    static void waitForWorkers()
    {
        for (QThreadPool *pool : QCoreApplication::instance()->findChildren<QThreadPool *>())
            pool->waitForDone();
    }

    QString outcomeOf(void (BackupModel::*command)())
    {
        openPage();
        (*page.*command)();
        waitUntil([this] { return !page->message().isEmpty(); });
        return page->message();
    }

    /// Each has a move of its own. The last to be imported is a game of the usual puzzle.
    void writeBackupOfManyGames()
    {
        Backup backup{.results = {GameResult::of("ab", Game(), {}, platform.now()).toJson()}};
        const Position start(test::easyPuzzle());
        for (int number = 0; number < manyGames; ++number) {
            Game played(start);
            played.enter(2, 1);
            const std::string save = writeSave(played, {.origin = "test:" + std::to_string(number)});
            backup.games.append({number == 0 ? GameStore::idFor(start) : QString::number(number),
                                 QByteArray::fromStdString(save)});
        }
        overwrite(backupPath, backup.toJson());
    }

    /// Runs `act` at the first report of progress, while the worker is writing and games are still to come.
    void importAndMidway(const std::function<void()> &act)
    {
        writeBackupOfManyGames();
        bool acted = false;
        const QObject listener;
        QObject::connect(app->restore(), &BackupRestore::progressed, &listener, [&] {
            if (app->restore()->progress() > 0 && !std::exchange(acted, true))
                act();
        });
        app->restore()->start(Incoming::ofTextOrUrl(QUrl::fromLocalFile(backupPath).toString()));
        // One delivery at a time, so that the import gets no further before this returns.
        while (!acted && app->restore()->running()) {
            waitForWorkers();
            Job::deliverFinished();
        }
        ASSERT_TRUE(acted);
    }

    qsizetype gamesOnDisk() const { return GameStore(folder()).ids().size(); }

    static constexpr int manyGames = 80;
    const QString backupPath = scratch.filePath("backup.json");
    std::optional<BackupModel> page;
};

TEST_F(Restoring, ANewerVersionsGamesPassThroughIntactAndThePlayerIsTold)
{
    QJsonObject json =
        QJsonDocument::fromJson(
            firstBackupText().replace("nonet-save 1", "nonet-save 99").replace(".txt", ".cbor"))
            .object();
    QJsonArray results = json["results"].toArray();
    QJsonObject known = results[0].toObject();
    known.insert("id", "0c01");
    known.insert("level", "fiendish");
    known.insert("pauses", QJsonArray{1, 2.5});
    QJsonObject fog = known;
    fog.insert("id", "0c02");
    fog.insert("variant", "fog");
    json["results"] = results << known << fog << QJsonObject{{"id", "0c03"}, {"took", "4 min"}};
    overwrite(backupPath, QJsonDocument(json).toJson());

    const QString imported = outcomeOf(&BackupModel::importData);
    EXPECT_FALSE(page->failed());
    EXPECT_TRUE(imported.contains("Added 3 finished games.\nKept 3 games that only a newer"))
        << imported.toStdString();
    EXPECT_EQ(outcomeOf(&BackupModel::importData), "Everything in this backup is already here.");

    // As Recent games would find.
    EXPECT_FALSE(app->library()->store().load("0b01"));
    overwrite(folder() + "/games/0d.ini", "damaged");
    QFile::remove(backupPath);
    const QString exported = outcomeOf(&BackupModel::exportData);
    EXPECT_TRUE(exported.contains("includes 3 games that only a newer")) << exported.toStdString();
    EXPECT_TRUE(exported.contains("leaves out 1 game "));
    const QJsonObject again = QJsonDocument::fromJson(bytesAt(backupPath)).object();
    EXPECT_EQ(again["results"], json.value("results"));
    EXPECT_EQ(again["files"], json.value("files"));
    EXPECT_EQ(again["games"], json.value("games"));
}

TEST_F(Restoring, ShowsItsProgressAndOverwritesNoGameThatIsPlayedMeanwhile)
{
    QList<qreal> shown;
    const QObject listener;
    QObject::connect(&*page, &BackupModel::changed, &listener, [&] { shown += page->progress(); });
    importAndMidway([this] {
        EXPECT_TRUE(page->importing());
        app->library()->open(Position(test::easyPuzzle()));
        app->game()->enter(2, 4);
    });
    waitUntil([this] { return !page->busy(); });
    EXPECT_TRUE(std::ranges::is_sorted(shown) && shown.last() == 1);
    EXPECT_TRUE(page->message().contains("Added 80 games in progress.\n1 game had other moves"))
        << page->message().toStdString();
    EXPECT_EQ(gamesOnDisk(), manyGames + 1);
    EXPECT_EQ(GameStore(folder()).current()->game.digits()[2], 4);
}

TEST_F(Restoring, GoesOnWhenThePageIsLeftAndEndsWithANotice)
{
    importAndMidway([this] { page.reset(); });
    waitUntil([this] { return !notice().isEmpty(); });
    EXPECT_EQ(notice(), "Added 1 finished game.\nAdded 80 games in progress.");
    EXPECT_EQ(gamesOnDisk(), manyGames + 1);
}

TEST_F(Restoring, CutShortByQuittingIsCompletedByImportingAgain)
{
    importAndMidway([] {});
    page.reset();
    app.reset();
    waitForWorkers();
    EXPECT_GT(gamesOnDisk(), 1);
    EXPECT_LT(gamesOnDisk(), manyGames + 1);
    launch();
    EXPECT_EQ(notice(), "");
    outcomeOf(&BackupModel::importData);
    EXPECT_EQ(gamesOnDisk(), manyGames + 1);
    EXPECT_EQ(app->library()->results().results().size(), 1);
}

TEST_F(Restoring, StopsWhenAutosaveIsTurnedOff)
{
    importAndMidway([this] { app->preferences()->setProperty("autosave", false); });
    waitForWorkers();
    EXPECT_FALSE(page->busy());
    EXPECT_TRUE(page->failed() && page->message().contains("The import stopped"));
    EXPECT_LT(gamesOnDisk(), manyGames);
}

TEST(FinishedGame, NeedsASizeThatBoardsHave)
{
    QJsonObject json =
        GameResult::of("ab", Game(), {}, QDateTime::fromSecsSinceEpoch(1'800'000'000)).toJson();
    for (const int size : {-9, 0, 3, 4, 16, 17}) {
        json["size"] = size;
        EXPECT_EQ(GameResult::fromJson(json).has_value(), size == 4 || size == 16) << size;
    }
}

} // namespace
} // namespace nonet

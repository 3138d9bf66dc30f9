#include "exchange/files.h"
#include "model/progress/backup_merge.h"
#include "storage/collection_store.h"
#include "storage/editor_draft.h"
#include "support/test_data.h"

#include <QDirIterator>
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
    Platform platform;
    AppModel app{folder.path(), platform};

    /// Writes `digit` in the first empty cell of the same puzzle on every device.
    void play(Digit digit)
    {
        app.library()->open(Position(test::easyPuzzle()), {.level = Level::Easy});
        const Grid digits = app.game()->game().digits();
        app.game()->enter((digits.geometry().cells() - digits.filledCells()).first(), digit);
    }

    Backup exported()
    {
        Backup backup = backupOf(app);
        EXPECT_FALSE(backup.addFilesOf(folder.path()));
        return *Backup::fromJson(backup.toJson());
    }

    MergeReport take(const Backup &backup) { return mergeBackup(backup, app); }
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
    EXPECT_EQ(again.games.first().saved, saved);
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

TEST(Backup, AnOldOneBringsBackNoGameThatHasMovedOn)
{
    PlayersDevice device;
    device.play(1);
    const Backup old = device.exported();
    device.play(2);
    EXPECT_EQ(device.take(old), MergeReport());

    for (const Cell cell : test::easyPuzzle().geometry().cells() - test::easyPuzzle().filledCells())
        device.app.game()->enter(cell, test::easySolution()[cell]);
    ASSERT_TRUE(device.app.game()->won());
    EXPECT_EQ(device.take(old), MergeReport());
}

TEST(Backup, LeavesWhatIsHereAndNeverTurnsAutosaveOff)
{
    PlayersDevice device;
    device.app.preferences()->setProperty("theme", "light");
    ASSERT_FALSE(writeFile(device.folder.filePath("draft.ini"), "mine"));
    Backup backup = *Backup::fromJson(firstBackupText());
    backup.options["autosave"] = false;
    EXPECT_FALSE(device.take(backup).draft);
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
        {changed("nonet-save 1", "nonet-save 99"), "newer version"},
        {changed("\"results\"", "\"other\""), "missing"},
        {changed("45000", "-5"), "finished game 2"},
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

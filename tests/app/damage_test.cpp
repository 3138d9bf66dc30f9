#include "model/editor/editor_draft.h"
#include "model/library/collection_model.h"
#include "model/progress/player_data.h"
#include "running_app.h"
#include "storage/ids.h"

namespace nonet {

/// Starts from the whole data folder that the first release wrote.
class Damage : public RunningApp
{
protected:
    using Files = QMap<QString, QByteArray>;

    /// All that the player has, and all that they were told on the way to it.
    struct Seen {
        Game game;
        QVariantMap options;
        QList<GameResult> results;
        QString collection;
        QString draft;
        QString told;

        bool hasAllOf(const Seen &other) const
        {
            return game == other.game && options == other.options && results == other.results
                   && collection == other.collection && draft == other.draft;
        }
    };

    static Files filesIn(const QString &root)
    {
        Files contents;
        for (QDirIterator entry(root, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
            QFile file(entry.next());
            EXPECT_TRUE(file.open(QIODevice::ReadOnly));
            contents[QDir(root).relativeFilePath(file.fileName())] = file.readAll();
        }
        return contents;
    }

    static Files released()
    {
        return filesIn(QString::fromStdString(test::dataPath("folders/release-1.0").string()));
    }

    /// In a new place each time, since QSettings remembers the files of this process.
    void startOn(const Files &contents, const QString &link = {})
    {
        app.reset();
        QDir(root).removeRecursively();
        root = scratch.filePath(QString::number(++starts));
        for (const char *below : {"/games", "/collections"})
            QDir().mkpath(root + below);
        for (auto file = contents.begin(); file != contents.end(); ++file)
            overwrite(root + '/' + file.key(), *file);
        start(link);
    }

    void start(const QString &link = {})
    {
        platform.receive("l=en&" + link);
        app.emplace(root, platform);
        app->start();
    }

    Seen look()
    {
        CollectionModel collection;
        test::giveParts(collection, *app);
        collection.load(collectionId);
        while (collection.busy() || !app->game()->loaded())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        EditorDraft draft(root, *app->preferences());
        draft.load();
        return {game(),
                app->preferences()->stored(),
                app->library()->results().results(),
                collection.title() + QString::number(collection.rowCount()),
                draft.sketch().toText(),
                notice() + collection.property("problem").toString() + draft.problem()};
    }

    /// The same folder once this version has written every file in it.
    Files rewritten()
    {
        startOn(released());
        CollectionStore store(root);
        const CollectionPtr collection = store.load(collectionId).collection;
        store.remove(collectionId);
        EXPECT_FALSE(store.write(*collection));
        app->preferences()->setProperty("theme", "dark");
        app->library()->results().add({GameResult::of("0a", game(), {}, platform.now())});
        EditorDraft draft(root, *app->preferences());
        draft.load();
        draft.set(Sketch(test::easyPuzzle()), 7);
        app->game()->enter(6, 9);
        look();
        app.reset();
        return filesIn(root);
    }

    static QByteArrayList spoilt(const QByteArray &sound, qsizetype places)
    {
        QByteArrayList versions;
        const qsizetype stride = test::thorough() ? 1 : sound.size() / places + 1;
        for (qsizetype offset = 0; offset < sound.size(); offset += stride) {
            const std::array<char, 4> wrong{static_cast<char>(sound[offset] ^ 1), '\0', '\xff', '\n'};
            versions += sound.left(offset);
            versions += QByteArray(sound).replace(offset, 1, QByteArray(1, wrong[offset / stride % 4]));
        }
        versions.removeAll(sound);
        return versions;
    }

    const QString collectionId = "0d9bcac0ac183bd8c898";
    const QString saveName = "games/59c848f6b5e79ef5c96d.ini";
    const QStringList storedNames{"options.ini",     "current.ini", saveName,
                                  "results-1.jsonl", "draft.ini",   "collections/" + collectionId + ".txt"};
    QString root = scratch.filePath("0");
    int starts = 0;
};

TEST_F(Damage, TheFirstReleasesFolderOpensWholeAndGainsItsSpares)
{
    startOn(released());
    const Seen seen = look();
    EXPECT_EQ(seen.told, "");
    EXPECT_EQ(seen.game.givens(), test::easyPuzzle());
    EXPECT_EQ(seen.game.marks(3).notes, (DigitSet{2, 6}));
    EXPECT_TRUE(seen.game.canRedo());
    EXPECT_EQ(GameStore(root).current()->facts.elapsedMs, 4425);
    EXPECT_TRUE(app->preferences()->digitFirst());
    ASSERT_EQ(seen.results.size(), 1);
    EXPECT_EQ(seen.results[0].elapsedMs, 1695);
    EXPECT_EQ(seen.collection, "Week2");
    EXPECT_TRUE(seen.draft.startsWith("12.3."));
    EXPECT_EQ(app->library()->store().load("b9c28a9b04fc687b985c")->game.marks(80).notes, DigitSet{9});

    const Files before = released();
    const Files after = filesIn(root);
    for (auto file = before.begin(); file != before.end(); ++file) {
        EXPECT_EQ(after[file.key()], *file) << file.key().toStdString();
        EXPECT_TRUE(after.contains(spareOf(file.key()))) << file.key().toStdString();
    }
}

TEST_F(Damage, AnyCutOrChangedFileIsKeptAndNamedAndNothingIsLost)
{
    const Files sound = rewritten();
    startOn(sound);
    const Seen whole = look();
    ASSERT_EQ(whole.told, "");
    for (const QString &name : storedNames) {
        const QByteArrayList versions = spoilt(sound[name], 8);
        int harmless = 0;
        for (const QByteArray &version : versions) {
            SCOPED_TRACE(name.toStdString() + ": " + version.toStdString());
            Files contents = sound;
            contents[name] = version;
            startOn(contents);
            const Seen seen = look();
            ASSERT_TRUE(seen.hasAllOf(whole));
            // A change that alters no value, as to a blank line, may go unnoticed.
            const QString kept = seen.told.isEmpty() ? name : name + ".unreadable";
            ASSERT_EQ(filesIn(root)[kept], version);
            ASSERT_TRUE(seen.told.isEmpty() || seen.told.contains(QDir::toNativeSeparators(kept)));
            harmless += seen.told.isEmpty() ? 1 : 0;
        }
        EXPECT_LT(harmless, versions.size() / 4) << name.toStdString();
        start();
        const Seen nextTime = look();
        EXPECT_TRUE(nextTime.hasAllOf(whole) && nextTime.told.isEmpty()) << nextTime.told.toStdString();
    }
}

TEST_F(Damage, AMissingFileComesBackFromItsSpare)
{
    const Files sound = rewritten();
    startOn(sound);
    const Seen whole = look();
    for (const QString &name : storedNames) {
        SCOPED_TRACE(name.toStdString());
        Files contents = sound;
        contents.remove(name);
        startOn(contents);
        EXPECT_EQ(app->library()->store().ids().size(), 2);
        EXPECT_EQ(CollectionStore(root).list().value(0).title, "Week");
        const Seen seen = look();
        EXPECT_TRUE(seen.hasAllOf(whole));
        EXPECT_TRUE(seen.told.contains(QDir::toNativeSeparators(name) + " was missing"))
            << seen.told.toStdString();
        EXPECT_EQ(filesIn(root).keys(), sound.keys());
        EXPECT_EQ(filesIn(root)[name], sound[spareOf(name)]);
    }
}

TEST_F(Damage, AWinAddsToTheSpareOfAMissingLog)
{
    Files contents = rewritten();
    contents.remove("results-1.jsonl");
    startOn(contents);
    win();
    EXPECT_TRUE(notice().contains("results-1.jsonl was missing"));
    EXPECT_EQ(ResultLog(root).results().size(), 3);
    const Files after = filesIn(root);
    EXPECT_EQ(after["results-1.jsonl.spare"], after["results-1.jsonl"]);
}

TEST_F(Damage, ToTheOnlyCopyLeftIsKeptAndToldOnce)
{
    const Files sound = rewritten();
    for (const QString &name : storedNames) {
        SCOPED_TRACE(name.toStdString());
        Files contents = sound;
        const QByteArray spare = contents.take(name).left(12) + "\xff\xff";
        contents[spareOf(name)] = spare;
        startOn(contents);
        const QString kept = spareOf(name) + ".unreadable";
        EXPECT_TRUE(look().told.contains(QDir::toNativeSeparators(kept)));
        EXPECT_EQ(filesIn(root)[kept], spare);
        start();
        EXPECT_FALSE(look().told.contains(".unreadable"));
    }
}

TEST_F(Damage, WhatWasDeletedDoesNotComeBackFromItsSpare)
{
    const QString otherGame = "b9c28a9b04fc687b985c";
    Files contents = rewritten();
    contents[spareOf("games/" + otherGame + ".ini")] = contents.take("games/" + otherGame + ".ini");
    startOn(contents);
    ASSERT_EQ(app->library()->store().ids().size(), 2);
    app->library()->store().discard(otherGame);
    app->library()->store().discard(app->library()->currentId());
    EXPECT_TRUE(CollectionStore(root).remove(collectionId));
    EXPECT_EQ(GameStore(root).ids(), QStringList());
    EXPECT_TRUE(CollectionStore(root).list().isEmpty());
    EXPECT_EQ(filesIn(root).keys().filter("/"), QStringList());
}

TEST_F(Damage, ToASpareIsMendedInSilence)
{
    const Files sound = rewritten();
    Files contents = sound;
    for (const QString &name : storedNames)
        contents[spareOf(name)].chop(9);
    startOn(contents);
    EXPECT_EQ(look().told, "");
    EXPECT_EQ(filesIn(root), sound);
}

TEST_F(Damage, WithNoSpareTheFileIsKeptAndPlayGoesOn)
{
    for (const QString &name : storedNames) {
        SCOPED_TRACE(name.toStdString());
        Files contents = released();
        contents[name] = contents[name].left(contents[name].size() / 2) + "\xff\xff";
        startOn(contents);
        EXPECT_TRUE(look().told.contains(QDir::toNativeSeparators(name + ".unreadable")));
        EXPECT_TRUE(app->game()->playable());
        EXPECT_EQ(filesIn(root)[name + ".unreadable"], contents[name]);
    }
}

TEST_F(Damage, IsLeftAloneWhileALinkForbidsWriting)
{
    Files contents = rewritten();
    for (const QString &name : storedNames)
        contents[name].chop(9);
    startOn(contents, "a=n");
    EXPECT_TRUE(look().told.contains("options.ini"));
    EXPECT_EQ(app->preferences()->property("theme"), "dark");
    app.reset();
    EXPECT_EQ(filesIn(root), contents);
}

TEST_F(Damage, ABackupTakesTheSoundCopyOfEachFile)
{
    const Files sound = rewritten();
    startOn(sound);
    const Backup whole = *Backup::fromJson(app->restore()->playerData().exported()->file);
    for (const bool missing : {false, true}) {
        startOn(sound);
        for (const QString &name : storedNames.mid(3) + QStringList{"games/b9c28a9b04fc687b985c.ini"}) {
            const QString path = root + '/' + name;
            overwrite(spareOf(path), sound[name]);
            ASSERT_TRUE(missing ? QFile::remove(path) : QFile::resize(path, sound[name].size() - 9));
        }
        const Backup backup = *Backup::fromJson(app->restore()->playerData().exported()->file);
        EXPECT_EQ(backup.files.size(), 2);
        EXPECT_EQ(backup.files, whole.files);
        EXPECT_EQ(backup.results.size(), 2);
        EXPECT_EQ(backup.games.size(), 2);
    }
}

TEST_F(Damage, ANewerVersionsFilesStayWhereItWillFindThem)
{
    Files contents = released();
    const QString collection = storedNames.last();
    contents[saveName].replace("nonet-save 1", "nonet-save 99");
    contents["draft.ini"].replace("version=1", "version=99");
    contents[collection].replace("\"version\":1", "\"version\":99");
    contents["results-2.jsonl"] = "{}";
    const QByteArray result = R"({"id":"0b","took":"4 min"})";
    contents["results-1.jsonl"] += "\n{\"check\":\"" + shortCheck(result) + "\"," + result.mid(1);
    contents["options.ini"] += "theme=sepia\nsounds=true\n";
    contents[spareOf("options.ini")] = contents["options.ini"];
    startOn(contents);
    const Seen seen = look();
    EXPECT_EQ(seen.told.count("newer version"), 4) << seen.told.toStdString();
    EXPECT_EQ(seen.results.size(), 1);
    EXPECT_TRUE(app->preferences()->digitFirst());
    app->preferences()->setProperty("haptics", false);
    app.reset();

    const Files after = filesIn(root);
    for (const QString &name :
         QStringList{saveName, "draft.ini", collection, "results-1.jsonl", "results-2.jsonl"})
        EXPECT_EQ(after[name], contents[name]) << name.toStdString();
    EXPECT_TRUE(after["options.ini"].contains("theme=sepia") && after["options.ini"].contains("sounds=true"));

    // The same puzzle needs the file's place.
    start(puzzle);
    waitUntil([this] { return game().givens() == test::easyPuzzle(); });
    EXPECT_EQ(filesIn(root)[saveName + ".unreadable"], contents[saveName]);
    EXPECT_TRUE(notice().contains(".unreadable"));
}

} // namespace nonet

#include "app/give_parts.h"
#include "app/waiting.h"
#include "model/library/import_model.h"
#include "model/share/qr_picture.h"
#include "print_support.h"

#include <QQuickWindow>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {
namespace {

CollectionPtr collectionWithProgress(const QString &title)
{
    Position position;
    position.givens.set(0, 5);
    const PuzzleRecord bare(position);
    position.entries.set(1, 9);
    position.notes[80] = {1, 9};
    return CollectionStore::collect(title, {bare, PuzzleRecord(position, "<b>数独</b>\t\"2\"")});
}

TEST(CollectionFile, KeepsEntriesNotesAndTitles)
{
    const QTemporaryDir folder;
    const CollectionStore store(folder.path());
    const CollectionPtr written = collectionWithProgress("Week\n\"1\"");
    ASSERT_FALSE(store.write(*written));
    ASSERT_FALSE(store.write(*collectionWithProgress("The same puzzles")));
    ASSERT_EQ(store.list().size(), 1);
    EXPECT_EQ(store.list().first().title, "Week \"1\"");

    const auto read = store.load(written->summary.id).collection;
    ASSERT_TRUE(read);
    ASSERT_EQ(read->puzzles.size(), 2U);
    for (const int row : {0, 1}) {
        EXPECT_EQ(read->puzzles[row].position(), written->puzzles[row].position());
        EXPECT_EQ(read->puzzles[row].title(), written->puzzles[row].title());
    }
}

TEST(CollectionFile, ADamagedOrNewerOneIsRefusedAndNeverOverwritten)
{
    const QTemporaryDir folder;
    const CollectionStore store(folder.path());
    const CollectionPtr collection = collectionWithProgress({});
    const QString path = store.pathOf(collection->summary.id);
    ASSERT_FALSE(store.write(*collection));
    ASSERT_TRUE(QFile::remove(spareOf(path)));
    ASSERT_TRUE(QFile::resize(path, QFile(path).size() - 3));
    EXPECT_EQ(store.load(collection->summary.id).trouble->fault, StoredFault::Damaged);

    ASSERT_FALSE(writeFile(path, "{\"version\":3}\n"));
    EXPECT_EQ(store.load(collection->summary.id).trouble->fault, StoredFault::NewerVersion);
    ASSERT_FALSE(store.write(*collection));
    EXPECT_FALSE(store.load(collection->summary.id).trouble);
    EXPECT_TRUE(QFile::exists(path + ".unreadable"));
}

TEST(ImportScreen, ACancelledImportOpensNothing)
{
    const QTemporaryDir folder;
    Platform platform;
    AppModel app(folder.path(), platform);
    ImportModel cancelled;
    ImportModel finished;
    test::giveParts(cancelled, app);
    test::giveParts(finished, app);
    QSignalSpy opened(app.library(), &GameLibrary::opened);

    cancelled.open(Incoming::ofText(QString("1").leftJustified(81, '0')));
    EXPECT_TRUE(cancelled.busy());
    cancelled.dismiss();
    finished.open(Incoming::ofText(QString("12").leftJustified(81, '0')));
    test::finishJobs();
    EXPECT_EQ(opened.size(), 1);
    EXPECT_EQ(app.game()->clueCount(), 2);
}

TEST(ShareScreen, TheQrCodeScansAsDrawnOnADarkPage)
{
    if (!test::hasPrograms({"zbarimg"}))
        GTEST_SKIP() << "zbarimg is not installed";
    const QString link =
        "http://yasminoku.tuxfamily.org/new/online/?sudoku=" + QString("123456789").repeated(18);
    QQuickWindow window;
    window.setColor(Qt::black);
    window.resize(300, 300);
    QrPicture picture(window.contentItem());
    picture.setPosition({17.5, 17.5});
    picture.setSize({264, 264});
    picture.setProperty("content", link);
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&window, test::patienceMs));

    const QImage drawn = window.grabWindow().convertToFormat(QImage::Format_Grayscale8);
    for (int x = 20; x < 280; ++x)
        ASSERT_EQ(qGray(drawn.pixel(x, 150)) % 255, 0) << "a blurred edge at " << x;
    const QTemporaryDir folder;
    ASSERT_TRUE(drawn.save(folder.filePath("code.png")));
    EXPECT_EQ(test::scannedCodes(folder.filePath("code.png")), QStringList{link});
}

} // namespace
} // namespace nonet

#include "model/editor/kept_picture.h"
#include "running_editor.h"

#include <QBuffer>

namespace nonet {

class PictureChecking : public RunningEditor
{
protected:
    void SetUp() override
    {
        restart();
        reading.givens = *Grid::fromLine(
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
        reading.doubts = {{1, DoubtReason::Unclear, {8, 0}},
                          {2, DoubtReason::Handwritten, {4}},
                          {4, DoubtReason::ChosenBySolver, {1}},
                          {5, DoubtReason::Handwritten, {8}}};
        reading.straightened = {90, 90, std::vector<std::uint8_t>(90 * 90, 140)};
        std::fill_n(reading.straightened.pixels.begin(), 900, 90);
    }

    void read()
    {
        editor.reset();
        app->draft()->startFromPicture(reading);
        test::giveParts(editor.emplace(), *app);
        test::finishJobs();
    }

    PictureCheck &check() { return *editor->check(); }

    PictureReading reading;
};

TEST_F(PictureChecking, DoubtsPictureAndWarningOutliveARestartAndEveryUndo)
{
    reading.look = GridLook::Killer;
    reading.otherGrids = 1;
    // The reader lists a lone entry among its doubts too.
    reading.entries.set(2, 4);
    read();
    EXPECT_EQ(check().doubts(), (QList{2, 5, 1, 4}));
    const QImage picture = check().picture();
    check().leaveOutHandwriting();
    check().choose(8);
    restart();
    EXPECT_EQ(check().picture(), picture);
    EXPECT_TRUE(check().moreGrids());
    EXPECT_TRUE(check().warning().contains("killer"));
    EXPECT_EQ(check().doubts(), QList{4});
    EXPECT_EQ(check().question(), "Row 1, column 5 looked like 1, but the solver guessed 7. Is that right?");
    EXPECT_EQ(editor->sketch().digit(1), 8);
    editor->input()->undo();
    EXPECT_EQ(check().cell(), 1);
    EXPECT_EQ(check().choices(), (QList{3, 8, 0}));
    editor->input()->undo();
    EXPECT_EQ(check().handwritten(), 2);
}

TEST_F(PictureChecking, HandwritingInAWholePuzzleIsThePlayers)
{
    reading.givens = test::easyPuzzle();
    reading.look = GridLook::Classic;
    reading.doubts = {{2, DoubtReason::Handwritten, {1}}};
    read();
    check().choose(1);
    EXPECT_EQ(editor->sketch().digit(2), 0);
    EXPECT_EQ(editor->sketch().reading()->entries.at(2), 1);

    // Where the puzzle needs it, it was print after all.
    reading.givens = Grid();
    read();
    check().choose(1);
    EXPECT_EQ(editor->sketch().digit(2), 1);
}

TEST_F(PictureChecking, TheDraftThatWasBeingTypedIsKeptEvenIfItWasNotLoadedYet)
{
    editor->input()->type(4);
    editor.reset();
    launch(puzzle);
    reading.doubts.clear();
    read();
    EXPECT_TRUE(editor->notice().contains("kept under Drafts"));
    ASSERT_EQ(app->draft()->count(), 2);
    app->draft()->open(1);
    EXPECT_FALSE(check().active());
    EXPECT_EQ(editor->sketch().digit(0), 4);
}

TEST_F(PictureChecking, ARetakeReplacesAReadingUnlessRulesWereAddedToIt)
{
    read();
    const Sketch first = editor->sketch();
    reading.givens.set(0, 0);
    read();
    EXPECT_EQ(app->draft()->count(), 1);
    editor->input()->undo();
    EXPECT_EQ(editor->sketch(), first);
    editor->setRule("diagonal", true);
    read();
    EXPECT_EQ(app->draft()->count(), 2);
}

TEST_F(PictureChecking, UndoNeverShowsOneReadingWithAnothersPicture)
{
    read();
    editor->clear();
    EXPECT_FALSE(check().active());
    reading.doubts.clear();
    std::ranges::reverse(reading.straightened.pixels);
    read();
    EXPECT_TRUE(check().hasPicture());
    editor->input()->undo();
    editor->input()->undo();
    EXPECT_EQ(check().doubts().size(), 4);
    EXPECT_FALSE(check().hasPicture());
}

TEST_F(PictureChecking, APlayersDigitsGoIntoTheGameUnlessTheyAreLeftOut)
{
    reading.doubts.clear();
    reading.entries.set(2, 4);
    reading.entries.set(3, 2);
    read();
    restart();
    EXPECT_TRUE(check().entriesText().startsWith("2 digit"));
    check().leaveOutEntries();
    EXPECT_EQ(check().entriesText(), "");
    editor->input()->undo();
    waitUntil([this] { return editor->verdict()->playable(); });
    editor->play();
    EXPECT_EQ(game().givens(), reading.givens);
    EXPECT_EQ(game().position().entries, reading.entries);
}

TEST_F(PictureChecking, DamageToTheStoredPictureIsNoticed)
{
    read();
    QByteArray content = app->draft()->at(0).fileContent();
    const QString path = scratch.filePath("copy.ini");
    overwrite(path, content);
    EXPECT_FALSE(Draft::read(path)->picture().isEmpty());
    content[content.indexOf("picture=") + 30] ^= 1;
    overwrite(path, content);
    EXPECT_FALSE(Draft::read(path));
    for (const char *field : {"read:a:c:81u1", "read:a:x:", "read:a:c:3u1+3h2", "read:a:c:3e0", "read:a::"})
        EXPECT_FALSE(ReadingNotes::fromText(field)) << field;
}

TEST_F(PictureChecking, ADimPictureIsKeptInFullContrastAndALargeOneIsNotUnpacked)
{
    // The foot of the page is in shadow.
    std::fill(reading.straightened.pixels.begin() + 60 * 90, reading.straightened.pixels.end(), 120);
    const QImage kept = unpackPicture(packPicture(reading.straightened));
    EXPECT_EQ(kept.pixelColor(5, 5), QColor(Qt::black));
    EXPECT_EQ(kept.pixelColor(50, 30), QColor(Qt::white));
    EXPECT_EQ(kept.pixelColor(50, 85), QColor(Qt::white));
    QImage large(2000, 2000, QImage::Format_Mono);
    large.fill(0);
    QBuffer packed;
    ASSERT_TRUE(large.save(&packed, "PNG"));
    EXPECT_TRUE(unpackPicture(packed.data()).isNull());
}

} // namespace nonet

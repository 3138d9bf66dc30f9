#include "model/editor/drafts_model.h"
#include "model/editor/editor_lists.h"
#include "model/progress/backup_merge.h"
#include "running_editor.h"
#include "storage/ids.h"

#include <nonet/board/setting.h>
#include <nonet/format/puzzle_line.h>

#include <QJsonArray>
#include <QJsonDocument>

namespace nonet {

class Editor : public RunningEditor
{
protected:
    EditorDraft &drafts() { return *app->draft(); }
    Grid edited() { return *readPuzzleLine(editor->puzzle().toStdString()); }

    void open(const std::string &digits, Shape shape, const Setting &setting)
    {
        addSetting(shape, setting);
        editor->load(
            QString::fromStdString(writePuzzleLine(*Grid::fromLine(digits, *Geometry::make(shape)))));
        awaitVerdict();
    }

    void awaitVerdict()
    {
        waitUntil([this] { return editor->verdict()->kind() != EditorVerdict::Checking; });
    }

    void drag(const QString &tool, QPointF from, QPointF to)
    {
        editor->input()->setTool(tool);
        editor->pointer()->press(from);
        editor->pointer()->dragTo(to);
        editor->pointer()->release();
    }

    QStringList titles()
    {
        QStringList all;
        for (int index = 0; index < drafts().count(); ++index)
            all += drafts().at(index).sketch().title();
        all.sort();
        return all;
    }

    void addDraft(const QString &title)
    {
        Sketch sketch;
        sketch.setTitle(title);
        drafts().start(sketch);
    }
};

TEST_F(Editor, AClassicWithAnAuthorStaysAClassicAndAModernOneKeepsItsAuthor)
{
    open(test::easyPuzzle().toLine('0'), {}, {});
    editor->setNames("", "Ada", "");
    awaitVerdict();
    EXPECT_EQ(editor->puzzleTitle(), "Untitled — Ada");
    editor->setNames("Monday", "Ada", "");
    awaitVerdict();
    EXPECT_TRUE(edited().geometry().isClassic());
    editor->play();
    waitUntil([this] { return app->game()->title() == u"Monday — Ada"; });
    EXPECT_TRUE(app->game()->game().geometry().isClassic());

    editor->setRule("antiknight", true);
    awaitVerdict();
    EXPECT_EQ(editor->puzzleTitle(), "Monday");
    EXPECT_EQ(settingOf(edited().geometry().constraints()).author, "Ada");
}

TEST_F(Editor, ShowingTheSolutionOfAGameInProgressCostsItsRecord)
{
    open(test::easyPuzzle().toLine('0'), {}, {});
    editor->toggleSolution();
    EXPECT_FALSE(app->game()->facts().sawSolution);
    editor->play();
    EXPECT_TRUE(app->game()->facts().sawSolution);
}

TEST(Draft, UndoGoesBackTwoHundredSteps)
{
    Draft draft;
    for (int step = 1; step <= 250; ++step) {
        Sketch sketch;
        sketch.setTitle(QString::number(step));
        draft.set(sketch, 0);
    }
    while (draft.canUndo())
        draft.undo();
    EXPECT_EQ(draft.sketch().title(), "50");
}

TEST_F(Editor, TheReleasedDraftOpensWithItsStepsAndOutlivesNewOnes)
{
    // As release 1.0 stored a jigsaw with diagonals, and then a killer with a cage that has no sum yet.
    const QByteArrayList steps{"1.............../diagonal/11221122333.....:3",
                               ".2............../killer/3=0+1/0=2+3+7:7"};
    const QByteArray released = "[draft]\ncheck=" + shortCheck(steps.join(',')) + "\nsteps=\""
                                + steps.join("\", \"") + "\"\nversion=2\n";
    overwrite(folder() + "/draft.ini", released);
    restart();
    EXPECT_EQ(editor->notice(), "");
    EXPECT_FALSE(editor->forSetter());
    EXPECT_EQ(drafts().cursor(), 7);
    EXPECT_EQ(editor->sketch().shape().cages, (std::vector<Cage>{{{0, 1}, 3}, {{2, 3, 7}, 0}}));
    EXPECT_EQ(drafts().at(0).fileContent(), released);

    addDraft("New");
    restart();
    ASSERT_EQ(drafts().count(), 2);
    drafts().open(editor->title().isEmpty() ? 0 : 1);
    editor->input()->undo();
    EXPECT_EQ(editor->sketch().toText() + ":3", steps[0]);
    restart();
    drafts().open(editor->title().isEmpty() ? 0 : 1);
    editor->input()->redo();
    EXPECT_EQ(editor->sketch().toText() + ":7", steps[1]);
}

TEST_F(Editor, AnyChangedByteOfADraftIsNoticedOrHarmless)
{
    editor->setForSetter(true);
    editor->setSize(4);
    editor->setNames("Été, \"1/2\": 雨", "Ada", {});
    drag("arrow", {0.5, 0.5}, {2.5, 2.5});
    editor->input()->undo();
    const QByteArray sound = drafts().at(0).fileContent();
    const QString path = scratch.filePath("copy.ini");
    overwrite(path, sound);
    ASSERT_EQ(Draft::read(path)->sketch().title(), "Été, \"1/2\": 雨");
    for (qsizetype place = 0; place < sound.size(); ++place) {
        QByteArray spoilt = sound;
        spoilt[place] = static_cast<char>(spoilt[place] ^ 1);
        overwrite(path, spoilt);
        const auto draft = Draft::read(path);
        EXPECT_TRUE(!draft || draft->fileContent() == sound) << place;
    }
}

TEST_F(Editor, ABackupCarriesEveryDraftAndReplacesNone)
{
    for (const char *title : {"A", "B", "C"})
        addDraft(title);
    const QByteArray file = app->restore()->playerData().exported()->file;
    // A release refuses a backup with any other name among its files.
    const QJsonArray files = QJsonDocument::fromJson(file)["files"].toArray();
    ASSERT_EQ(files.size(), 1);
    EXPECT_EQ(files[0]["name"], "draft.ini");
    const auto import = [&] {
        BackupMerge merge(*Backup::fromJson(file), app->restore()->playerData());
        while (!merge.readyToFinish())
            merge.advance();
        const bool added = merge.finish(app->library()->results(), *app->preferences()).draft;
        drafts().load();
        return added;
    };
    editor->input()->type(5);
    EXPECT_FALSE(import());

    editor.reset();
    app.reset();
    ASSERT_TRUE(QDir(folder()).removeRecursively());
    restart();
    addDraft("Mine");
    EXPECT_TRUE(import());
    EXPECT_FALSE(import());
    restart();
    EXPECT_EQ(titles(), (QStringList{"A", "B", "C", "Mine"}));
    EXPECT_EQ(editor->title(), "Mine");
}

TEST_F(Editor, WhatItCannotDrawSurvivesEditingAndCanBeRemoved)
{
    const Constraint palindrome{"palindrome", {1, 4}};
    const Decoration stroke{.points = {{0, 0}, {1.5, 2}}, .thickness = 0.1, .stroke = 0xFF112233};
    open("1...............", {.size = 4, .constraints = {palindrome, {"antiking"}}},
         {.author = "Ada",
          .prose = "Two: lines/\nof rules",
          .unread = {"drawing"},
          .decorations = {stroke, stroke}});
    const Sketch opened = editor->sketch();
    EXPECT_EQ(editor->verdict()->kind(), EditorVerdict::UnreadRules);
    drag("renban", {0.5, 3.5}, {1.5, 3.5});
    restart();
    Sketch expected = opened;
    expected.add({"renban", {12, 13}});
    EXPECT_EQ(edited(), *expected.puzzle());

    EditorLists lists;
    lists.setProperty("editor", QVariant::fromValue(&*editor));
    ASSERT_EQ(lists.clues().size(), 7);
    for (int row = 0; row < 7; ++row)
        lists.remove(0);
    EXPECT_EQ(editor->puzzle(), QString::fromStdString(writePuzzleLine(
                                    *Grid::fromLine("1...............", *Geometry::boxed(4)))));
}

TEST_F(Editor, AStoredSolutionGoesWithThePuzzleOnlyWhileItStands)
{
    const std::vector<Digit> solution{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
    open("123434122143....", {.size = 4}, {.solution = solution});
    EXPECT_EQ(settingOf(edited().geometry().constraints()).solution, solution);
    for (const Digit digit : {1, 2, 3, 4, 3, 4, 1, 2, 4, 3, 2, 1})
        editor->input()->type(digit);
    awaitVerdict();
    EXPECT_EQ(editor->verdict()->kind(), EditorVerdict::OneSolution);
    EXPECT_TRUE(settingOf(edited().geometry().constraints()).solution.empty());
}

TEST_F(Editor, WhateverIsDrawnIsStoredAndUndone)
{
    Random random(18);
    editor->setForSetter(true);
    editor->setSize(6);
    const Sketch first = editor->sketch();
    app->preferences()->setProperty("autosave", false);
    DraftsModel list;
    test::giveParts(list, *app);
    EditorInput &input = *editor->input();
    const auto anywhere = [&] { return QPointF(random.below(80) / 10.0 - 1, random.below(80) / 10.0 - 1); };
    for (int round = 0; round < 10; ++round) {
        for (int turn = 0; turn < 40; ++turn) {
            drag(EditorTool::all()[random.below(16)].key, anywhere(), anywhere());
            switch (random.below(8)) {
            case 0: input.backspace(); break;
            case 1: editor->setRule(Sketch::rules()[random.below(8)], random.below(2) == 0); break;
            case 2: input.choose(random.below(36)); [[fallthrough]];
            case 3: input.choose(random.below(36)); [[fallthrough]];
            case 4: input.type(random.below(10)); [[fallthrough]];
            default: input.type(random.below(10));
            }
            ASSERT_EQ(Sketch::fromText(editor->sketch().toText()), editor->sketch())
                << editor->sketch().toText().toStdString();
            ASSERT_TRUE(readPuzzleLine(list.describe(0)["picture"].toString().toStdString()));
        }
        const Sketch last = editor->sketch();
        while (editor->sketch() != first && editor->canUndo())
            input.undo();
        ASSERT_EQ(editor->sketch(), first);
        while (editor->canRedo())
            input.redo();
        ASSERT_EQ(editor->sketch(), last);
        while (editor->sketch() != first)
            input.undo();
    }
}

} // namespace nonet

#include "running_app.h"

#include <QDir>

namespace nonet {

class CourseFile : public RunningApp
{
protected:
    void SetUp() override
    {
        launch(puzzle);
        app->course()->recordExercise("x-wing", true);
    }

    QString path() const { return folder() + "/course.json"; }
    qint64 found() { return app->course()->mastery("x-wing").exercises.found; }

    QString noticeOnceRead()
    {
        found();
        QCoreApplication::sendPostedEvents();
        return notice();
    }
};

TEST_F(CourseFile, DamageToOneCopyLosesNothing)
{
    const QByteArray sound = files()[path()];
    const QByteArray otherCount = QByteArray(sound).replace("[1,0,0,0]", "[7,0,0,0]");
    for (const QByteArray &damaged : {QByteArray(), sound.left(sound.size() / 2), otherCount}) {
        app.reset();
        overwrite(path(), damaged);
        launch();
        EXPECT_TRUE(noticeOnceRead().contains("spare copy"));
        EXPECT_EQ(found(), 1);
        EXPECT_EQ(files()[path()], sound);
    }
}

TEST_F(CourseFile, WhatCannotBeReadIsKept)
{
    for (const char *unusable : {"[[", R"({"version":2})"}) {
        app.reset();
        overwrite(path(), unusable);
        overwrite(spareOf(path()), unusable);
        launch();
        EXPECT_TRUE(noticeOnceRead().contains("progress in the course"));
        app->course()->recordExercise("x-wing", true);
        EXPECT_TRUE(files().values().contains(QByteArray(unusable)));
        launch();
        EXPECT_EQ(found(), 1);
    }
}

TEST_F(CourseFile, ALinkThatForbidsWritingLeavesItAlone)
{
    app.reset();
    const auto before = files();
    launch(puzzle + "&a=n");
    app->course()->recordExercise("x-wing", true);
    EXPECT_EQ(found(), 2);
    app.reset();
    EXPECT_EQ(files(), before);
}

TEST_F(CourseFile, WhatTheDiskRefusesIsWrittenAtTheNextChance)
{
    // A folder in the file's place refuses writes even to the superuser.
    ASSERT_TRUE(QFile::remove(path()) && QDir().mkdir(path()));
    app->course()->recordExercise("x-wing", true);
    EXPECT_TRUE(noticeOnceRead().contains("cannot be saved"));
    ASSERT_TRUE(QDir().rmdir(path()));
    app->game()->enter(2, 4);
    EXPECT_TRUE(files()[path()].contains("[2,0,0,0]"));
}

TEST_F(CourseFile, TwoCopiesAddUp)
{
    test::TestPlatform elsewhere;
    AppModel other(folder(), elsewhere);
    other.course()->recordExercise("x-wing", true);
    app->course()->recordExercise("x-wing", true);
    other.course()->complete("rules", CourseModel::See);
    emit platform.dataChangedElsewhere();
    EXPECT_TRUE(app->course()->isDone("rules"));
    launch();
    EXPECT_EQ(found(), 3);
}

TEST_F(CourseFile, ACopyThatWasOverwrittenUnheardPutsItsPartBack)
{
    const QByteArray earlier = files()[path()];
    app->course()->complete("rules", CourseModel::See);
    overwrite(path(), earlier);
    emit platform.dataChangedElsewhere();
    EXPECT_TRUE(files()[path()].contains("rules"));
}

} // namespace nonet

#include "model/course/guided_model.h"
#include "model/course/syllabus.h"
#include "running_app.h"
#include "text/spotting_text.h"

#include <nonet/game/practice.h>
#include <nonet/logic/ladder.h>

namespace nonet {
namespace {

bool solvedBy(const std::vector<Technique> &techniques, const Grid &puzzle)
{
    Candidates board(puzzle);
    for (bool moved = true; moved && !board.emptyCells().empty();) {
        moved = std::ranges::any_of(techniques, [&board](Technique technique) {
            const std::optional<Step> step = findStep(board, technique);
            if (step)
                apply(*step, board);
            return step.has_value();
        });
    }
    return board.digits().isSolved();
}

} // namespace

class Course : public RunningApp
{
protected:
    void SetUp() override { launch(puzzle); }

    CourseModel &course() { return *app->course(); }
    void passDays(int days) { platform.setNow(platform.now().addDays(days)); }

    void finishLesson(const QString &lesson)
    {
        course().recordExercise(lesson, true);
        course().complete(lesson, CourseModel::Play);
    }

    void winAndAwaitCredit()
    {
        win();
        test::finishJobs();
    }
};

TEST(Syllabus, EveryTechniqueHasAWayToSpotItAndAPuzzleThatNeedsItAndNothingLater)
{
    Random random(qEnvironmentVariableIntValue("NONET_SEED"));
    for (const QString &lesson : Syllabus::lessons()) {
        SCOPED_TRACE(lesson.toStdString());
        EXPECT_FALSE(Syllabus::nameOf(lesson).isEmpty());
        const auto technique = techniqueFromKey(lesson.toStdString());
        if (!technique)
            continue;
        EXPECT_FALSE(SpottingText::of(*technique).isEmpty());
        std::vector<Technique> known = Syllabus::taughtBefore(lesson);
        const Grid puzzle = puzzleNeeding(*technique, known, random);
        EXPECT_EQ(solve(puzzle).solutions, Solutions::One);
        EXPECT_FALSE(solvedBy(known, puzzle));
        known.push_back(*technique);
        EXPECT_TRUE(solvedBy(known, puzzle));
    }
}

TEST_F(Course, HasItsExpertBranchOnlyWithAdvancedTools)
{
    const auto hasSets = [&] {
        return std::ranges::any_of(course().chapters(),
                                   [](const QVariant &chapter) { return chapter.toMap()["key"] == "sets"; });
    };
    EXPECT_FALSE(hasSets());
    app->preferences()->setProperty("solverTools", true);
    EXPECT_TRUE(hasSets());
}

TEST_F(Course, StartsWhereTheExperienceSays)
{
    EXPECT_EQ(course().nextLesson(), "rules");
    app->preferences()->setProperty("experience", "casual");
    EXPECT_EQ(course().nextLesson(), "notes");
    app->preferences()->setProperty("experience", "experienced");
    EXPECT_EQ(course().nextLesson(), "x-wing");
    EXPECT_FALSE(QFile::exists(folder() + "/course.json"));
}

TEST_F(Course, FollowsThePlayerThroughAChapterButNotThroughALookUp)
{
    course().complete("aic", CourseModel::See);
    EXPECT_EQ(course().nextLesson(), "rules");
    course().complete("hidden-pair", CourseModel::Finish);
    EXPECT_EQ(course().nextLesson(), "hidden-pair");
    course().recordExercise("hidden-pair", false);
    EXPECT_EQ(course().nextStage("hidden-pair"), CourseModel::Find);
    course().recordExercise("hidden-pair", true);
    EXPECT_EQ(course().nextStage("hidden-pair"), CourseModel::Play);
    course().complete("hidden-pair", CourseModel::Play);
    EXPECT_EQ(course().nextLesson(), "naked-pair");
    finishLesson("naked-pair");
    EXPECT_EQ(course().nextLesson(), "rules");

    for (const QString &lesson : Syllabus::lessons()) {
        course().complete(lesson, CourseModel::See);
        finishLesson(lesson);
    }
    EXPECT_EQ(course().nextLesson(), "");
    passDays(1);
    EXPECT_EQ(course().drawReview().size(), 5);
}

TEST_F(Course, ReviewsComeAtWideningIntervalsAndSoonerAfterHelp)
{
    course().recordExercise("x-wing", true);
    for (const int interval : {1, 3, 7}) {
        passDays(interval - 1);
        course().recordExercise("x-wing", true);
        EXPECT_EQ(course().reviewNews(), "The next review is tomorrow");
        passDays(1);
        EXPECT_EQ(course().drawReview(), QStringList{"x-wing"});
        course().recordExercise("x-wing", true);
        EXPECT_EQ(course().dueCount(), 0);
    }
    EXPECT_TRUE(course().isDone("x-wing"));
    passDays(2);
    course().recordExercise("x-wing", false);
    EXPECT_FALSE(course().mastery("x-wing").mastered());
    passDays(1);
    EXPECT_EQ(course().dueCount(), 1);
}

TEST_F(Course, AClockThatWasAheadDoesNotPutReviewsOff)
{
    course().recordExercise("x-wing", true);
    passDays(400);
    course().recordExercise("x-wing", true);
    passDays(-398);
    EXPECT_EQ(course().dueCount(), 1);
}

TEST_F(Course, AGameCountsWhatWasFoundApartFromWhatWasShown)
{
    app->game()->countHint("direct-hidden-pair");
    app->game()->countHint(mistakeKey);
    winAndAwaitCredit();
    EXPECT_GT(course().mastery("hidden-single").games.found, 0);
    EXPECT_EQ(course().mastery("hidden-single").games.shown, 0);
    EXPECT_EQ(course().mastery("hidden-pair").games.shown, 1);
    EXPECT_EQ(course().dueCount(), 0);
}

TEST_F(Course, AHintBringsItsLessonForwardUntilTheTechniqueIsFound)
{
    app->game()->countHint("skyscraper");
    winAndAwaitCredit();
    passDays(1);
    EXPECT_EQ(course().nextLesson(), "skyscraper");
    EXPECT_EQ(course().nextReason(), "You took a hint for this yesterday");
    passDays(7);
    EXPECT_EQ(course().nextLesson(), "rules");
    passDays(-7);
    course().recordExercise("skyscraper", true);
    EXPECT_EQ(course().nextReason(), "Carry on where you left off");
}

TEST_F(Course, ALessonsPuzzleCountsAfterARestartUnlessItsSolutionWasSeen)
{
    for (const bool peeks : {true, false}) {
        course().play("swordfish");
        waitUntil([this] { return !app->game()->won() && app->game()->title() == "Swordfish"; });
        launch();
        if (peeks)
            app->game()->noteSolutionSeen();
        winAndAwaitCredit();
        EXPECT_EQ(course().stagesDone("swordfish"), peeks ? 0 : 1 << CourseModel::Play);
    }
}

TEST_F(Course, ALessonGoesOnWithItsUnfinishedPuzzle)
{
    const auto play = [this](const QString &lesson) {
        course().play(lesson);
        waitUntil([&] { return app->game()->title() == Syllabus::nameOf(lesson); });
        return app->library()->currentId();
    };
    const QString first = play("naked-pair");
    EXPECT_NE(play("hidden-pair"), first);
    EXPECT_EQ(play("naked-pair"), first);
}

TEST_F(Course, AVariantsPuzzleCountsForItsRule)
{
    course().play("thermometer");
    waitUntil([this] { return app->game()->title() == Syllabus::nameOf("thermometer"); });
    const Verdict verdict = solve(game().givens());
    for (const Hint &hint : walkthrough(game().givens(), verdict)) {
        for (const Candidate placement : hint.step.placements)
            app->game()->enter(placement.cell, placement.digit);
    }
    ASSERT_TRUE(app->game()->won());
    test::finishJobs();
    EXPECT_EQ(course().stagesDone("thermometer"), 1 << CourseModel::Play);
    EXPECT_GT(course().mastery("thermometer").games.found, 0);
}

TEST(GuidedLesson, SaysWhyItRefusesAMove)
{
    GuidedModel guide;
    guide.setLesson(Syllabus::rules);
    const auto replyTo = [&guide](Cell cell, Digit digit) {
        guide.select(cell);
        guide.write(digit);
        return guide.feedback().toStdString();
    };
    EXPECT_EQ(replyTo(2, 3), "This row has a 3 already.");
    EXPECT_EQ(replyTo(12, 2), "This column has a 2 already.");
    EXPECT_EQ(replyTo(5, 3), "This box has a 3 already.");
    EXPECT_TRUE(replyTo(0, 1).starts_with("This cell is filled"));
    EXPECT_TRUE(replyTo(9, 3).ends_with("certain."));
    EXPECT_TRUE(replyTo(12, 1).ends_with("another cell."));
    replyTo(2, 9);
    EXPECT_EQ(guide.taskIndex(), 0);
    replyTo(2, 4);
    EXPECT_EQ(guide.taskIndex(), 1);
}

} // namespace nonet

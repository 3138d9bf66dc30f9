import QtQuick
import QtTest
import Nonet

ExerciseTestCase {
    name: "Course"

    function write(cell, digit) {
        click("cell" + cell);
        click("key" + digit);
    }

    function answer(page) {
        ready(page);
        peek(page, page.practice.striking ? "removedNotes" : "placedNotes").forEach(([cell, digit]) => write(cell, digit));
        if (page.practice.striking)
            click("checkAnswer");
        ready(page);
        verify(page.practice.correct);
    }

    function test_firstStepsEndInARealGame() {
        launchPuzzle();
        resize(390, 844);
        open("FirstStepsPage");
        click("key3");
        compare(item("feedback").text, "This row has a 3 already.");
        verifyFits("first-steps");
        press("4", "1", "2");
        press(Qt.Key_Down, "4");
        verify(item("taskText").text.includes("last five"));
        [[6, 1], [7, 3], [10, 3], [13, 3], [14, 2]].forEach(([cell, digit]) => write(cell, digit));
        eventually(() => focusedName() === "playFirstGame");
        verifyFits("first-steps-done");
        compare(app.course.nextLesson, "last-cell");
        press(Qt.Key_Return);
        gone("FirstStepsPage");
        compare(app.game.levelName, "Beginner");
        verify(harness.digits() !== puzzle);
    }

    function test_notesAreLearntByWritingThem() {
        launchPuzzle();
        const page = open("NotesLessonPage");
        press("1");
        compare(item("feedback").text, "Turn Notes on first.");
        click("guideNotes");
        press("1", "2", "2", "4");
        compare([item("cell1").notes, item("cell4").notes], [0b11, 0b1010]);
        verifyFitsOnce("notes-lesson");
        press("n", "2", "n", "2", "2", "n", "4", "1");
        verify(page.finished);
        verify(app.course.chapters[2].done);
    }

    function test_aLessonGoesFromItsExampleToItsPuzzle() {
        launchPuzzle();
        resize(390, 844);
        openPage("CoursePlace");
        click("chapter.pairs");
        click("lesson.hidden-pair");
        click("nextStage");
        ready(item("LessonPage"));
        verify(item("spottingText").text !== "");
        verifyFits("course-see");
        const depth = harness.window.backSteps;
        click("practise");
        ready(item("PractisePage"));
        click("stage0");
        gone("PractisePage");
        settle();
        compare(harness.window.backSteps, depth);
        click("practise");

        const guided = item("PractisePage");
        ready(guided);
        verify(candidates("keyNotes").length > 0);
        compare(candidates("removedNotes"), []);
        verifyFits("course-finish");
        answer(guided);
        click("nextStage");

        eventually(() => !item("PractisePage").guided);
        ready(item("PractisePage"));
        compare(candidates("keyNotes"), []);
        verifyFits("course-find");
        answer(item("PractisePage"));
        verifyFits("course-found");
        click("nextStage");
        becomes(app.game, "title", "Hidden pair");

        launch();
        openPage("CoursePlace");
        compare(item("lessonRecord").text, "In exercises: 1 found, 0 shown");
        compare(item("nextStage").text, "Play a puzzle");
    }

    function test_theReviewNamesATechniqueOnlyAfterwards() {
        launchPuzzle();
        resize(390, 844);
        app.course.recordExercise("naked-single", true);
        app.course.recordExercise("naked-pair", true);
        harness.returnAt(new Date(2027, 0, 16, 12));
        openPage("CoursePlace");
        compare(item("reviewNews").text, "2 techniques are due");
        click("startReview");
        const page = item("MixedReviewPage");
        ready(page);
        compare(page.title, "Review 1 of 2");
        verify(!harness.find("techniqueName"));
        answer(page);
        compare(item("techniqueName").text, page.practice.name);
        click("reviewOnward");
        ready(page);
        press("h", "h");
        compare(item("reviewScore").text, "You found 1 of 2 unaided.");
        verifyFits("course-review");
        click("reviewOnward");
        gone("MixedReviewPage");
        compare(item("reviewNews").text, "The next review is tomorrow");
    }

    function test_todayLeadsToTheNextLesson() {
        launchHome();
        resize(390, 844);
        click("experience.casual");
        compare(item("nextLesson").text, "Using notes");
        app.course.complete("notes", CourseModel.See);
        compare(item("nextReason").text, "Next in the chapter “Intersections”");
        reach("nextLesson");
        verifyFits("today-lesson");
        click("nextLesson");
        compare(item("LessonPage").technique, "pointing");
    }

    function test_theCourseFits() {
        launchPuzzle();
        app.course.complete("rules", CourseModel.See);
        for (const lesson of ["last-cell", "hidden-single", "naked-single", "pointing"]) {
            app.course.recordExercise(lesson, true);
            app.course.complete(lesson, CourseModel.Play);
        }
        app.course.complete("claiming", CourseModel.See);
        app.course.complete("claiming", CourseModel.Finish);
        harness.returnAt(new Date(2027, 0, 16, 12));
        openPage("CoursePlace");
        verifyFitsEverywhere("course");
    }
}

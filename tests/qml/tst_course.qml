import QtQuick
import QtTest
import Nonet

ExerciseTestCase {
    name: "Course"

    readonly property Component progress: Component {
        LessonProgress {}
    }

    function progressIn(lesson) {
        return createTemporaryObject(progress, null, { course: app.course, lesson });
    }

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
        compare(item("lessonRecord").text, "In exercises: 1 found by you, 0 shown by a hint");
        compare(item("nextStage").text, "Play a puzzle");
    }

    function test_aVariantHasItsLessonAndExercises() {
        launchPuzzle();
        resize(390, 844);
        openPage("CoursePlace");
        click("chapter.sums");
        click("lesson.sandwich");
        reach("chapter.no-repeats");
        verifyFits("course-variants");
        click("nextStage");
        ready(item("LessonPage"));
        verify(item("factsText").text.includes("side by side"));
        verifyFits("course-variant-see");
        click("practise");
        answer(item("PractisePage"));
        click("nextStage");
        eventually(() => !item("PractisePage").guided);
        answer(item("PractisePage"));
        click("nextStage");
        becomes(app.game, "title", progressIn("sandwich").name);
        verify(app.game.kindName.includes("Sandwich"));
    }

    function test_aCompleteLessonLeadsToTheNext() {
        launchPuzzle();
        resize(390, 844);
        app.course.complete("rules", CourseModel.See);
        app.course.complete("last-cell", CourseModel.Play);
        open("LessonPage", { technique: "last-cell" });
        const depth = harness.window.backSteps;
        click("practise");
        const guided = item("PractisePage");
        ready(guided);
        const [[cell, digit]] = peek(guided, "placedNotes");
        click("key" + digit);
        verifyFits("course-no-cell");
        for (const wrong of [digit % 9 + 1, (digit + 1) % 9 + 1]) {
            write(cell, wrong);
            ready(guided);
        }
        verifyFits("course-repeat");
        write(cell, digit);
        ready(guided);
        verify(item("stage1").done);
        compare([item("feedback").text, guided.standing], ["That’s right.", ""]);
        verify(item("taskText").text.includes("was the last empty one"));
        click("nextStage");

        eventually(() => !item("PractisePage").guided);
        const page = item("PractisePage");
        ready(page);
        click("practiceHelp");
        answer(page);
        verify(!item("stage2").done);
        compare(item("standing").text, "Now try one at the first go, with no hint.");
        click("anotherExercise");
        answer(page);
        compare(item("standing").text, "This lesson is complete. The next one is “Hidden single”.");
        eventually(() => focusedName() === "followingLesson");
        verifyFits("course-complete");
        click("followingLesson");
        gone("PractisePage");
        eventually(() => item("LessonPage").technique === "hidden-single");
        settle();
        compare(harness.window.backSteps, depth);
    }

    // Filling the cells in reading order is guessing, which now and then a technique justifies.
    function test_aGuessCountsOnlyForATechniqueThatIsKnown_data() {
        return [{ tag: "unknown", known: false }, { tag: "known", known: true }];
    }

    function test_aGuessCountsOnlyForATechniqueThatIsKnown(row) {
        launchPuzzle();
        harness.finishJobs();
        const advanced = Array.from(app.course.chapters).slice(3, 12).reduce((all, chapter) => all.concat(Array.from(chapter.lessons)), []);
        for (const lesson of row.known ? advanced : [])
            app.course.recordExercise(lesson, true);
        app.course.complete("hidden-single", CourseModel.See);
        playToTheEnd(write);
        item("winCard");
        harness.finishJobs();
        compare(advanced.some(lesson => progressIn(lesson).record.includes("In games")), row.known);
        compare(progressIn("hidden-single").stagesDone, 1 << CourseModel.See | 1 << CourseModel.Play);
        verify(progressIn("last-cell").record.includes("In games"));
        compare(progressIn("last-cell").stagesDone, 0);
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

    function test_anExerciseOffTheLadderCanBeAnswered_data() {
        return [{ tag: "law-of-leftovers" }, { tag: "avoidable-rectangle" }, { tag: "als-chain" }];
    }

    function test_anExerciseOffTheLadderCanBeAnswered(row) {
        launchPuzzle();
        answer(open("PractisePage", { technique: row.tag }));
    }

    function test_todayLeadsToTheNextLesson() {
        launchHome();
        resize(390, 844);
        click("experience.casual");
        item("board");
        app.showHome();
        compare(item("nextLesson").text, "Using notes");
        compare(item("lessonsDone").text, "0/43");
        app.course.complete("rules", CourseModel.See);
        compare(item("lessonsDone").text, "1/43");
        app.course.complete("notes", CourseModel.See);
        compare(item("nextReason").text, "Next in the chapter “Intersections”");
        reach("nextLesson");
        verifyFits("today-lesson");
        click("nextLesson");
        compare(item("LessonPage").technique, "pointing");
    }

    function test_hintsForSinglesDoNotSendAnExpertBack() {
        launchPuzzle();
        for (let hints = 0; hints < 51; ++hints) {
            click("hint");
            const before = harness.digits();
            harness.finishJobs();
            press("h", "h");
            eventually(() => harness.digits() !== before);
        }
        harness.finishJobs();
        const hinted = ["last-cell", "hidden-single", "naked-single"].filter(lesson => progressIn(lesson).record !== "");
        verify(hinted.length > 1);
        compare(app.course.nextLesson, hinted.pop());
        app.preferences.experience = "experienced";
        compare(app.course.nextLesson, "x-wing");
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

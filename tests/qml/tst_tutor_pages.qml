import QtQuick
import QtTest
import Nonet

ExerciseTestCase {
    name: "TutorPages"

    readonly property string chainPuzzle: "4....3.879...5.1.....7..9....3.86.9...5.......4..75..1......2..2.9.6....65..4...."

    function test_walkthroughCountsOnlyOnceThePlayerStepsOn() {
        launchPuzzle();
        const solution = harness.solution();
        const page = open("WalkthroughPage");
        compare(item("stepTitle").text, "51 steps");
        compare(shown(), puzzle);
        verify(!app.game.sawSolution);

        press(Qt.Key_Right);
        verify(app.game.sawSolution);
        const [[cell, digit]] = candidates("placedNotes");
        click("nextStep");
        compare(shown()[cell], String(digit));
        press(Qt.Key_Left);
        compare(shown(), puzzle);
        click("step4");
        compare(page.walkthrough.index, 4);
        press(Qt.Key_End);
        compare(shown(), solution);
        click("previousStep");
        compare(item("stepSlider").value, 51);
        compare(harness.digits(), puzzle);
    }

    function test_walkthroughOfAnotherPuzzleSparesTheGameAndFits() {
        launchPuzzle();
        const page = open("WalkthroughPage", { puzzle: chainPuzzle });
        const ratings = Array.from(page.walkthrough.steps).map(step => Number(step.rating));
        page.walkthrough.goTo(ratings.indexOf(Math.max(...ratings)) + 1);
        verify(page.explanation.linkCount > 0);
        verify(!app.game.sawSolution);
        verifyFitsEverywhere("walkthrough");
    }

    function test_walkthroughSaysWhyItHasNoSteps_data() {
        return [{ tag: "whole board", line: "<b>12" }, { tag: "no solution", line: "55" + puzzle.slice(2) }];
    }

    function test_walkthroughSaysWhyItHasNoSteps(row) {
        launchPuzzle();
        open("WalkthroughPage", { puzzle: row.line });
        verify(item("stepText").text.includes(row.tag));
        verify(!item("nextStep").enabled);
    }

    function test_learnLeadsToALessonAndItsPractice() {
        launchPuzzle();
        openPage("LearnPage");
        compare(item("learn.last-cell").detail, "Beginner");
        click("learn.xy-chain");
        const page = item("LessonPage");
        ready(page);
        verify(candidates("removedNotes").length > 0);
        const [board, whole] = [shown(), item("exampleText").text];
        click("nextLink");
        verify(item("exampleText").text !== whole);
        click("anotherExample");
        ready(page);
        verify(shown() !== board);
        click("practise");
        compare(item("PractisePage").technique, "xy-chain");
    }

    function test_anUnknownTechniqueIsNamed() {
        launchPuzzle();
        open("LessonPage", { technique: "search" });
        compare(item("lessonText").text, "There is no lesson on “search”.");
        verify(!harness.find("practise"));
    }

    function test_practiseChecksADigitAtOnce() {
        launchPuzzle();
        const page = open("PractisePage", { technique: "hidden-single" });
        const [[cell, digit]] = peek(page, "placedNotes");
        const board = shown();
        compare(item("board").cells.cursor, -1);
        click("key" + digit);
        compare(item("feedback").text, "Choose a cell first.");
        compare(shown(), board);

        click("cell" + cell);
        const twin = cells().find(other => other.digit !== 0 && (other.index % 9 === cell % 9 || Math.floor(other.index / 9) === Math.floor(cell / 9)));
        press(String(twin.digit));
        ready(page);
        verify(new RegExp(`^This (row|column) has a ${twin.digit} already.$`).test(item("feedback").text), item("feedback").text);
        verify(twin.clash && item("cell" + cell).clash);
        click("key" + digit);
        ready(page);
        verify(page.practice.correct);
        verify(!twin.clash);
        compare([item("cell" + cell).digit, item("cell" + cell).placedNotes], [digit, 0]);
        eventually(() => focusedName() === "nextStage");
        press(Qt.Key_Tab, Qt.Key_Return);
        eventually(() => page.answering && item("board").activeFocus);
    }

    function test_practiseChecksStruckNotes() {
        launchPuzzle();
        const page = open("PractisePage", { technique: "naked-pair" });
        const victims = peek(page, "removedNotes");
        const pair = peek(page, "keyNotes").slice(0, 2);
        const strike = ([cell, digit]) => {
            click("cell" + cell);
            click("key" + digit);
        };
        click("checkAnswer");
        ready(page);
        verify(item("feedback").text.includes("more to find"));

        pair.forEach(strike);
        compare(candidates("removedNotes"), pair);
        press("c");
        ready(page);
        verify(page.practice.faulty);
        compare(item("cell" + pair[0][0]).shade, Shade.Error);
        verify(item("feedback").text.endsWith("See the red cell."));
        verify(page.spoken.includes(`r${Math.floor(pair[0][0] / 9) + 1}c${pair[0][0] % 9 + 1}`));
        verifyFits("practise-wrong");

        press(Qt.Key_Delete);
        victims.forEach(strike);
        click("checkAnswer");
        ready(page);
        verify(page.practice.correct);
        verifyFits("practise-right");
    }

    function test_practiseWorksByArrowsAndOk() {
        launchPuzzle();
        const page = open("PractisePage", { technique: "x-wing" });
        press(Qt.Key_Down);
        compare(item("board").cells.cursor, 40);
        press(Qt.Key_Return);
        item("pickerErase");
        press(Qt.Key_Escape);
        gone("pickerErase");
        for (let presses = 0; presses < 9 && item("board").activeFocus; ++presses)
            press(Qt.Key_Right);
        for (let presses = 0; presses < 5; ++presses)
            press(Qt.Key_Down);
        for (let presses = 0; presses < 3 && focusedName() !== "practiceHelp"; ++presses)
            press(focusedName() === "anotherExercise" ? Qt.Key_Left : Qt.Key_Right);
        press(Qt.Key_Return);
        compare(page.explanation.stage, Explanation.Where);
        press(Qt.Key_Return);
        verify(candidates("removedNotes").length > 0);
        verify(!page.practice.correct);
    }

    function test_pagesFit_data() {
        return [{ tag: "LearnPage" }, { tag: "LessonPage", technique: "aic" }, { tag: "PractisePage", technique: "x-wing" }];
    }

    function test_pagesFit(row) {
        launchPuzzle();
        if (row.technique)
            open(row.tag, { technique: row.technique });
        else
            openPage(row.tag);
        verifyFitsEverywhere(row.tag);
    }
}

import QtQuick
import QtTest
import Nonet

// Check, Solution and Solve, and what they cost.
AppTestCase {
    name: "PlayReview"

    function message() {
        return item("messageText").text;
    }

    function reveal(way) {
        click("idle.reveal");
        click("reveal." + way);
    }

    function test_nothingCostlyIsOneTapAway() {
        launchPuzzle();
        verify(!harness.find("dealPanel"));
        keySequence("Ctrl+L");
        click("reveal.cancel");
        gone("revealCost");
        press("m");
        item("menu.reveal").forceActiveFocus(Qt.TabFocusReason);
        press(Qt.Key_Select);
        verify(item("revealCost").text.includes("sets no record"));
        eventually(() => focusedName() === "reveal.cancel");
        press(Qt.Key_Select);
        gone("revealCost");
        verify(!app.game.sawSolution);
        eventually(() => item("board").activeFocus);

        launch("p=y");
        click("cell2");
        press("4");
        click("deal");
        click("leave.cancel");
        compare(harness.digits()[2], "4");
        click("deal");
        click("leave.deal");
        becomes(app.game, "clueCount", 38);
    }

    function test_checkTellsUnfinishedFromWrongAndRewinds() {
        launchPuzzle();
        click("cell3");
        press("6", "c");
        compare(message(), "No mistakes, and 50 cells to fill.");
        press(Qt.Key_Left, "1", Qt.Key_Right, Qt.Key_Right, Qt.Key_Right, "8", "c");
        compare(item("reviewCard").title, "1 wrong digit");
        verify(cell(2).wrong && !cell(5).wrong);
        click("rewind");
        compare(harness.digits().slice(0, 6), "530670");
        compare(app.game.mistakeCount, 1);
    }

    function test_solutionTogglesWithoutTouchingEntries() {
        launchPuzzle("d=1");
        const before = harness.digits();
        reveal("solution");
        becomes(cell(2), "digit", 4);
        verify(cell(2).revealed);
        compare(harness.digits(), before);
        keyClick(Qt.Key_L, Qt.ControlModifier);
        compare([cell(2).digit, cell(3).digit], [1, 0]);
    }

    function test_solveCountsDownOrIsKeptOrSaysWhyNot() {
        launchPuzzle("d=1&s=1");
        reveal("solve");
        compare(item("reviewCard").title, "It cannot be completed");
        click("rewind");
        reveal("solve");
        compare(item("reviewCard").counter, "1 s");
        harness.advanceClock(1000);
        gone("reviewCard");
        compare(cell(3).digit, 0);

        app.preferences.solutionSeconds = 0;
        reveal("solve");
        compare(item("reviewCard").counter, "");
        click("keep");
        verify(app.game.won && app.game.sawSolution);
    }

    function test_saysWhenThereAreSeveralSolutions() {
        launch("n=" + puzzle.slice(0, 60));
        verify(item("statusText").text.includes("several solutions"));
        launch("i=5");
        compare(app.game.clueCount, 5);
        verify(item("statusText").text.includes("one solution is impossible"));
        compare(item("level").text, "Several solutions");
        playToTheEnd((index, digit) => {
            app.input.select(index);
            press(digit);
        });
        verify(app.game.won && item("winCard"));
    }
}

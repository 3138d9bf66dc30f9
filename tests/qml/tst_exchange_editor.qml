import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "Editor"

    function type(text) {
        for (const character of text)
            keyClick(character);
    }

    function shown() {
        const page = item("EditorPage");
        const first = harness.find("cell0", page);
        return Array.from(first.parent.children).filter(cell => cell.objectName.startsWith("cell"));
    }

    function typed() {
        return shown().map(cell => cell.digit).join("").replace(/0+$/, "");
    }

    function start(properties) {
        launchPuzzle();
        openPage("EditorPage", properties);
    }

    function openDraft(row) {
        click("draftMenu");
        click("menu.drafts");
        click("open" + row);
        gone("DraftsPage");
    }

    function test_typingMovesOnAndBackspaceStepsBack() {
        start();
        type("5 3.709");
        compare(typed(), "5030709");
        press(Qt.Key_Backspace, Qt.Key_Backspace);
        for (const key of ["key1", "skip", "key2", "key4", "backspace"])
            tap(key);
        compare(typed(), "50307102");
        click("cell2");
        click("backspace");
        compare(typed(), "50007102");
        click("draftMenu");
        click("menu.clear");
        compare(typed(), "");
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        compare(typed(), "50007102");
        compare(harness.digits(), puzzle);
    }

    function test_verdictsFollowTheGivens() {
        start();
        type("55");
        compare(item("verdict").title, "No solution");
        compare(shown().filter(cell => cell.clash).map(cell => cell.index), [0, 1]);
        verify(!item("playDraft").enabled);
        press(Qt.Key_Backspace);
        becomes(item("verdict"), "title", "Keep going");
        verify(shown().every(cell => cell.notes === 0));
        type(puzzle.slice(1));
        becomes(item("verdict"), "text", "Level: Beginner.");
        eventually(() => harness.requests().some(request => request.startsWith("announce:One solution")));
        click("solveDraft");
        compare(typed(), harness.solution());
        click("cell2");
        type("1");
        becomes(item("verdict"), "text", "Should row 1, column 3 be empty? That would leave one solution.");
        compare(shown().filter(cell => cell.clash).map(cell => cell.index), [2]);
        verify(shown()[2].description.includes("may be a slip"));
        verify(!shown().some(cell => cell.revealed));
        click("correctSlip");
        compare(typed(), puzzle);
    }

    function test_severalSolutionsAreSaidOnlyOnceThePuzzleIsWhole() {
        const loose = "0".repeat(9) + puzzle.slice(9);
        start();
        type(loose.slice(0, 80));
        becomes(item("verdict"), "title", "Keep going");
        click("playDraft");
        compare(item("verdict").title, "Several solutions");
        const differing = shown().filter(cell => cell.notes !== 0).length;
        verify(differing >= 4 && item("verdict").text.includes(differing + " cells"));
        press(Qt.Key_Backspace, "7");
        becomes(item("verdict"), "title", "Keep going");
        type("9");
        becomes(item("verdict"), "title", "Several solutions");
        compare(item("playDraft").text, "Play anyway");
        click("playDraft");
        gone("EditorPage");
        compare(harness.digits(), loose);
    }

    function test_playLocksTheGivensAndClearsTheDraft() {
        const other = "0" + puzzle.slice(1);
        start({ "puzzle": other });
        eventually(() => item("playDraft").enabled);
        click("playDraft");
        gone("EditorPage");
        compare(harness.digits(), other);
        verify(item("cell1").given);
        openPage("EditorPage");
        compare(typed(), "");
        click("undoDraft");
        compare(typed(), other);
    }

    function test_aDraftSurvivesARestartAndALink() {
        start();
        type("12 ");
        launch("n=77");
        compare(typed(), "77");
        verify(item("verdict").text.includes("kept under Drafts"));
        launch();
        openPage("EditorPage");
        compare(typed(), "77");
        openDraft(1);
        type("3");
        compare(typed(), "1203");
    }

    function test_clashingGivensStayInSightAtTheVeryFirstStart() {
        launch("n=77");
        eventually(() => harness.find("EditorPage") && typed() === "77");
    }

    function test_withoutAutosaveTheDraftLastsForTheRun() {
        launchPuzzle("a=n");
        openPage("EditorPage");
        type("12");
        click("back");
        openPage("EditorPage");
        compare(typed(), "12");
        compare(harness.readFile("data/draft.ini"), "");
    }

    function test_turningAutosaveOnKeepsTheStoredDraftToo() {
        start();
        type("12");
        launchPuzzle("a=n");
        openPage("EditorPage");
        type("3");
        app.preferences.autosave = true;
        type("4");
        launchPuzzle("a=y");
        openPage("EditorPage");
        compare(typed(), "34");
        openDraft(1);
        compare(typed(), "12");
    }

    function test_aNewerDraftIsLeftInItsPlace() {
        launchPuzzle();
        harness.writeFile("data/draft.ini", "[draft]\nversion=4\n");
        openPage("EditorPage");
        type("1");
        verify(item("verdict").text.includes("draft.ini"));
        verify(harness.readFile("data/draft.ini").includes("version=4"));
    }

    function test_arrowsAndOkAreEnough() {
        start();
        press(Qt.Key_Select, Qt.Key_Select);
        compare(typed(), "5");
        for (let step = 0; step < 8; ++step)
            press(Qt.Key_Right);
        verify(focusedName().startsWith("key"));
    }

    function test_fits() {
        start({ "puzzle": "0".repeat(9) + puzzle.slice(9) });
        becomes(item("verdict"), "title", "Several solutions");
        verifyFitsEverywhere("editor");
    }
}

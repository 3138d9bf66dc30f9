import QtQuick
import QtTest
import Nonet

// Puzzles with rules that Nonet cannot read.
AppTestCase {
    name: "Unread"

    // Its boxes repeat digits.
    readonly property string solution: "1234234134124123"

    function openSet(withSolution) {
        launchPuzzle();
        resize(390, 844);
        const grid = [0, 1, 2, 3].map(row => [0, 1, 2, 3].map(column => row + column === 0 ? { value: 1, given: true } : {}));
        const puzzle = { size: 4, title: "Owls", author: "A. Setter", ruleset: "Mind the owls.", grid, owls: [{ cell: "R2C2" }] };
        if (withSolution)
            puzzle.solution = Array.from(solution, Number);
        harness.setClipboard(JSON.stringify(puzzle));
        app.paste();
        becomes(app.game, "title", "Owls");
        gone("ImportPage");
        while (app.notices.text !== "")
            app.notices.dismiss();
        verify(app.game.unread);
    }

    function write(cell, digit) {
        click("cell" + cell);
        click("key" + digit);
    }

    function fill() {
        for (let cell = 1; cell < solution.length; ++cell)
            write(cell, solution[cell]);
    }

    function test_modernRulesWithSeveralSolutionsGiveNoHints() {
        launchPuzzle();
        harness.setClipboard("thermometer:................:1112");
        app.paste();
        becomes(app.game, "severalSolutions", true);
        gone("ImportPage");
        while (app.notices.text !== "")
            app.notices.dismiss();
        click("hint");
        compare(item("reviewCard").title, "No hints for this puzzle");
        compare(app.game.hintCount, 0);
        click("menu");
        click("menu.reveal");
        verify(item("reveal.solution") && !harness.find("reveal.solve") && !harness.find("reveal.WalkthroughPage"));
    }

    function test_theStoredSolutionStandsInForHints() {
        openSet(true);
        write(1, 3);
        click("hint");
        compare(item("reviewCard").title, "No hints for this puzzle");
        verifyFits("unread-no-hints");
        click("checkInstead");
        compare(item("reviewCard").title, "1 wrong digit");
        verifyFits("unread-check");
        click("rewind");
        click("menu");
        click("menu.reveal");
        item("reveal.solution");
        verify(!harness.find("reveal.solve") && !harness.find("reveal.walkthrough"));
        verifyFits("unread-reveal");
        click("reveal.cancel");
        gone("reveal.cancel");
        fill();
        compare(item("winCounts").text, "Hints: 0 · Mistakes: 1");
        eventually(() => item("debriefSummary").text.includes("cannot name your steps"));
        verifyFits("unread-won");
        click("replay");
        item("DebriefPage").seek(2);
        eventually(() => item("moveTitle").text === "A digit");
        verifyFits("unread-replay");
    }

    function test_withoutASolutionThePlayerMarksItFinished() {
        openSet(false);
        verify(!item("autoNotes").enabled);
        fill();
        compare(item("reviewCard").title, "The board is full");
        verifyFits("unread-full");
        click("playOn");
        verify(!harness.find("statusText")?.text.includes("wrong"));
        press("c");
        verifyFitsOnce("unread-unjudged");
        resize(390, 844);
        app.preferences.language = "en";
        click("markFinished");
        compare(item("winCounts").text, "Nonet could not check your answer.");
        verifyFits("unread-finished");
    }
}

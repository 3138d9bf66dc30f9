import QtQuick
import Nonet

AppTestCase {
    name: "Debrief"

    // It needs more than singles.
    readonly property string harder: "400000938032094100095300240370609004529001673604703090957008300003900400240030709"

    function write(cell, digit) {
        app.input.select(cell);
        app.input.pressKey(Number(digit));
    }

    // Fills the cells row by row, and takes `seconds(move)` over each.
    function win(seconds) {
        let move = 0;
        playToTheEnd((cell, digit) => {
            harness.advanceClock(1000 * seconds(move++));
            write(cell, digit);
        });
        item("winCard");
        harness.finishJobs();
        settle();
    }

    // A mistake, a hint, and then pauses of all lengths.
    function playEventfully(link) {
        launch("l=en&n=" + harder + (link ?? ""));
        harness.finishJobs();
        harness.advanceClock(7000);
        write(1, 7);
        app.input.pressKey(0);
        const hints = harness.findObject("hints");
        for (const moves = harness.digits(); harness.digits() === moves; harness.finishJobs())
            hints.advance();
        win(move => move === 2 ? 100 : 3 + move * 7 % 23);
    }

    function figure(key) {
        return item("win." + key).Accessible.name;
    }

    function test_thePanelTellsTheResultAndHowItWent() {
        playEventfully();
        resize(390, 844);
        verify(item("winCard").title.startsWith("Solved in "));
        compare(figure("best"), "First win at this level");
        verify(/^\d+ min is typical$/.test(figure("typical")));
        verify(item("pauseChart").bars.some(bar => bar.kind === "mistake"));
        verify(item("pauseChart").bars.some(bar => bar.kind === "hint"));
        verify(item("debriefSummary").text.includes("Your longest pause was 1:40 ("));
        harness.screenshot("win-phone");

        click("shareResult");
        const lines = harness.clipboard().split("\n");
        compare(lines[1], item("winCard").title);
        verify(/^[▁-█]{12}$/.test(lines[3]));
        compare(item("shareResult").text, "Copied");

        const technique = item("pauseChart").debrief.technique;
        click("practisePause");
        compare(item("PractisePage").technique, technique);
        app.closePage();
        gone("PractisePage");
        app.preferences.theme = "dark";
        verifyFitsOnce("win");
        app.preferences.textPercent = 200;
        resize(360, 640);
        verifyFits("win");
    }

    function test_aHiddenClockHidesEveryTime() {
        launchPuzzle("l=en");
        app.preferences.showClock = false;
        win(move => 5 + move);
        compare(item("winCard").title, "Solved!");
        compare(item("winCard").figures.length, 0);
        click("shareResult");
        verify(!/\d:\d\d|▁/.test(item("debriefSummary").text + harness.clipboard()));
    }

    function test_nextPuzzleIsAnotherOfTheSameBoardAndLevel() {
        launch("l=en&n=" + harder);
        harness.finishJobs();
        const level = app.game.levelName;
        win(() => 1);
        click("dealAgain");
        gone("winCard");
        compare(app.game.levelName, level);
    }

    function test_aReplayFromProgressFitsAsItOpens() {
        launchPuzzle("l=en");
        resize(1280, 800);
        win(() => 1);
        openPage("ProgressPlace");
        click("open0");
        becomes(item("moveTitle"), "counter", "0 / 51");
        verifyFits("replay-from-progress");
    }

    function test_nextPuzzleGoesOnWithTheDailies() {
        launchPuzzle("l=en", true);
        openPage("DailyPage");
        click("playDaily");
        gone("DailyPage");
        win(() => 1);
        compare(figure("streak"), "1 day starts a streak");
        click("shareResult");
        verify(harness.requests().some(request => request.startsWith("shareText:Nonet daily 2027-01-15")));
        click("dealAgain");
        gone("winCard");
        verify(app.game.daily);
    }

    function test_nextPuzzleGoesOnWithACollection() {
        launch("l=en");
        app.platform.receive(harness.writeFile("Pair.txt", puzzle + "\n" + harder));
        click("open0");
        gone("CollectionPage");
        win(() => 1);
        click("dealAgain");
        gone("winCard");
        compare(harness.digits(), harder);
        win(() => 1);
        click("dealAgain");
        gone("winCard");
        compare(app.game.title, "");
    }

    function test_replaysByKeysAndExplains() {
        playEventfully();
        resize(390, 844);
        click("replay");
        const page = item("DebriefPage");
        harness.finishJobs();
        compare(item("moveTitle").text, "The start");
        verify(item("debriefDetails").text.startsWith("Hints showed you: "));
        verifyFits("replay-start");
        item("moveSlider").forceActiveFocus();
        press(Qt.Key_Right);
        compare(item("moveTitle").text, "A mistake");
        compare(item("moveText").text, "After 0:07, you wrote 7 in r1c2. That digit does not belong there.");
        verifyFits("replay-mistake");
        click("nextMove");
        compare(item("moveTitle").text, "Erasing");
        press(Qt.Key_Right);
        verify(item("moveTitle").text.startsWith("From a hint: "));
        click("explainMove");
        compare(page.replay.explanation.stage, Explanation.Why);
        verifyFitsOnce("replay");

        press(Qt.Key_End);
        compare(page.replay.index, page.replay.lastIndex);
        click("explainMoves");
        press(Qt.Key_Space);
        verify(page.playing);
        eventually(() => page.replay.index >= 2 && page.replay.index < page.replay.lastIndex);
        click("playReplay");
        verify(!page.playing);
    }
}

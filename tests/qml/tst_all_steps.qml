import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "AllSteps"

    readonly property string chainPuzzle: "300080900000201370005006000000400038800000002420000050000009000980000507572000090"

    function launchExpert(digits, width, height) {
        launch("n=" + digits);
        app.preferences.solverTools = true;
        resize(width, height);
        eventually(() => app.game.levelName !== "");
    }

    function filled() {
        const steps = item("allSteps.panel").steps;
        eventually(() => !steps.busy);
        settle();
        return steps;
    }

    function solveUpTo(level) {
        const before = app.game.hintCount;
        press("j");
        click("stride.level" + level);
        becomes(app.game, "hintCount", before + 1);
    }

    // Scrolls the list to the first row that passes `test`.
    function rowWhere(test) {
        const list = item("allSteps.list");
        for (let index = 0; index < list.count; ++index) {
            list.positionViewAtIndex(index, ListView.Beginning);
            if (test(list.itemAtIndex(index)))
                return list.itemAtIndex(index);
        }
        fail("There is no such row");
    }

    function test_itStaysOutOfACasualPlayersWay() {
        launchPuzzle();
        press("s", "j", "h", "h");
        becomes(item("hintCard"), "reasoning", true);
        verify(!harness.find("allSteps.panel") && !harness.find("stride.cancel") && !harness.find("copyStep"));
        click("menu");
        verify(item("menu.check") && !harness.find("menu.allSteps"));
    }

    function test_aChosenChainIsDrawnCopiedAndAppliedBesideTheList() {
        launchExpert(chainPuzzle, 1280, 800);
        solveUpTo(3);
        click("menu");
        click("menu.allSteps");
        const steps = filled();
        const count = steps.stepCount;
        compare(app.game.hintCount, 2);
        verifyFits("steps-list");

        const heading = rowWhere(row => row.heading && row.label.startsWith("Alternating"));
        const index = heading.index;
        mouseClick(heading);
        settle();
        click("allSteps.row" + (index + 1));
        const row = item("allSteps.row" + (index + 1));
        verify(row.chosen && item("explanationLayer"));
        verifyFits("steps-chain");
        click("nextLink");
        compare(item("linkCounter").text.split("/")[0], "Link 1");

        click("copyStep");
        verifyFits("steps-copy");
        click("copyStep.eureka");
        compare(harness.clipboard(), row.detail + " => " + row.label);
        click("copyStep");
        click("copyStep.text");
        verify(harness.clipboard().startsWith(item("hintCard").title) && harness.clipboard().endsWith(row.spoken));
        compare(app.game.hintCount, 2);

        click("hintNext");
        gone("hintCard");
        verify(filled().stepCount !== count);
        click("allSteps.undo");
        compare(filled().stepCount, count);
        click("allSteps.close");
        item("hint");
    }

    function test_keysAloneGoDownTheListAndApply() {
        launchExpert(puzzle, 1280, 800);
        press("s");
        filled();
        press(Qt.Key_Down, Qt.Key_Down);
        verify(item("allSteps.row2").chosen && item("hintCard"));
        const [, row, column, digit] = /r(\d)c(\d)=(\d)/.exec(item("allSteps.row2").label);
        press(Qt.Key_Return);
        compare(harness.digits()[row * 9 + Number(column) - 10], digit);
        filled();
        press(Qt.Key_Left);
        verify(!item("allSteps.row0").open);
        press(Qt.Key_Right, Qt.Key_Down);
        item("hintCard");
        press(Qt.Key_Escape, Qt.Key_Down);
        verify(item("allSteps.row2").chosen);
        press(Qt.Key_Escape, Qt.Key_Escape);
        gone("allSteps.panel");
        eventually(() => item("board").activeFocus);
    }

    function test_onAPhoneTheListTakesTurnsWithTheCard() {
        launchExpert(chainPuzzle, 360, 640);
        solveUpTo(3);
        tap("allSteps");
        filled();
        verify(item("allSteps.panel").mapToItem(item("board"), 0, 0).y >= item("board").height);
        verify(item("allSteps.list").height >= 5 * item("allSteps.row0").height);
        verifyFits("steps-list");
        tap("allSteps.row1");
        gone("allSteps.panel");
        verifyFits("steps-chain");
        tap("closeMessage");
        item("allSteps.panel").takeFocus();
        press(Qt.Key_Return);
        eventually(() => focusedName() === "hintNext");
        press(Qt.Key_Escape);
        eventually(() => focusedName() === "allSteps.row1");
        verifyFitsOnce("steps-sizes");
        app.preferences.textPercent = 200;
        resize(360, 640);
        verifyFits("steps-sizes");
    }

    function test_theSearchCanBeStoppedAndGoesOn() {
        launchExpert(puzzle, 1280, 800);
        harness.holdJobs();
        press("s");
        click("allSteps.stop");
        harness.releaseJobs();
        harness.finishJobs();
        compare(item("allSteps.status").text, "Stopped at 0 steps");
        compare(app.game.hintCount, 0);
        click("allSteps.stop");
        verify(filled().stepCount > 0);
    }

    function test_aWrongDigitEmptiesTheListUntilItIsMended() {
        launchExpert(puzzle, 1280, 800);
        press("s");
        filled();
        click("cell2");
        press("1");
        compare(filled().stepCount, 0);
        verifyFits("steps-mistake");
        click("allSteps.mistake");
        becomes(item("hintCard"), "title", "Wrong digit");
        press("h", "h");
        verify(filled().stepCount > 0);
        app.dealer.deal();
        gone("allSteps.panel");
        harness.finishJobs();
        compare(app.game.hintCount, 0);
    }

    function test_singlesAreOneUndoAndCostARecordOnlyWhereTheyAreAllThePuzzleNeeds() {
        launchExpert(chainPuzzle, 360, 640);
        keyClick("S", Qt.ShiftModifier);
        eventually(() => harness.digits() !== chainPuzzle);
        keyClick("S", Qt.ShiftModifier);
        compare(item("noticeCard").text, "There is no single to place.");
        compare([app.game.hintCount, app.game.sawSolution], [1, false]);
        press("u");
        compare([harness.digits(), app.game.canUndo], [chainPuzzle, false]);
        press("j");
        verifyFits("steps-solve-up-to");

        launchExpert(puzzle, 360, 640);
        keyClick("S", Qt.ShiftModifier);
        compare(item("stride.singles").detail, "The game sets no record.");
        click("stride.singles");
        eventually(() => app.game.won && app.game.sawSolution);
    }

    function test_techniquesStaySwitchedOffAndAHintSaysWhenItNeedsOne() {
        launchExpert(puzzle, 360, 640);
        openPage("OptionsPage");
        click("toTechniques");
        click("family.unique-rectangle");
        click("members.last-cell");
        click("technique.hidden-single");
        verifyFitsOnce("techniques");
        app.preferences.language = "en";

        launchExpert(puzzle, 360, 640);
        const off = app.preferences.techniquesOff.split(" ");
        verify(off.includes("bug") && off.includes("hidden-single") && !off.includes("naked-single"));
        press("h");
        becomes(item("hintCard"), "title", "Naked single");
        verify(!item("hintCard").text.includes("switched off"));
        press(Qt.Key_Escape);
        for (const family of openPage("TechniquesPage").catalogue.families)
            app.preferences.switchTechniques(family.techniques.map(technique => technique.key), false);
        click("back");
        press("h");
        eventually(() => item("hintCard").text.startsWith("Only techniques that you have switched off"));
        verifyFits("hint-switched-off");
    }

    function test_theWalkthroughCopiesAStep() {
        launchExpert(puzzle, 360, 640);
        openPage("WalkthroughPage");
        eventually(() => item("nextStep").enabled);
        click("nextStep");
        verifyFits("walkthrough-copy");
        click("copyStep");
        verify(/^Hidden single \(1\.2\): .* Write \d in row \d, column \d\.$/.test(harness.clipboard()), harness.clipboard());
    }
}

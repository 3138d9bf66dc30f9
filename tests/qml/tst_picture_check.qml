import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "PictureCheck"

    readonly property string playing: "0" + puzzle.slice(1)
    readonly property string misread: "53001" + puzzle.slice(5)

    function cell(index) {
        return harness.find("cell" + index, item("EditorPage"));
    }

    function start(read, doubts, look) {
        launch("n=" + playing);
        resize(360, 640);
        harness.openReading(puzzle, read, doubts, look ?? 0);
        return item("pictureCard");
    }

    function test_oneTapSettlesEachDoubtAndThenItPlays() {
        const card = start(misread, "2h4 3h6 4u74 9s8");
        compare(card.title, "4 cells to check");
        verify(cell(4).description.includes("Check it against the picture"));
        item("doubt4");
        const place = name => item(name).mapToItem(null, item(name).width, 0);
        const before = [place("picture"), place("pictureCard")];
        gone("playDraft");
        verify(before[0].y > place("cell80").y, "the picture is under the digits");
        tap("leaveOut");
        compare(card.text, "Row 1, column 5 was hard to read. What does it show?");
        tap("choice7");
        gone("doubt4");
        compare(card.text, "Row 2, column 1 looked like 8, but the solver guessed 6. Is that right?");
        eventually(() => harness.requests().some(request => request.includes("the solver guessed 6")));
        tap("choice6");
        becomes(card, "title", "One solution");
        compare([place("picture"), place("pictureCard")], before);
        compare(harness.digits(), playing);
        tap("playDraft");
        gone("EditorPage");
        compare(harness.digits(), puzzle);
    }

    function test_typingSettlesADoubtAndGoesToTheNext() {
        const card = start(misread, "4u4 40u3");
        keyClick("7");
        compare(item("board").cells.cursor, 40);
        keyClick(Qt.Key_Space);
        becomes(card, "title", "One solution");
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        compare(card.title, "1 cell to check");
        // There is no room for keys, so any other cell brings up the picker.
        tap("cell0");
        click("pickerErase");
        compare(cell(0).digit, 0);
    }

    function test_thePictureGrowsAndAnyDigitCanBeChosen() {
        const card = start(misread, "4u4");
        const small = item("picture").width;
        tap("enlargePicture");
        eventually(() => item("picture").width > 1.4 * small);
        verifyFits("picture-enlarged");
        tap("enlargePicture");
        tap("otherDigit");
        click("key7");
        becomes(card, "title", "One solution");
        verifyFits("picture-checked");
    }

    function test_theFocusGoesFromAnswerToAnswerAndOnToPlay() {
        start(puzzle, "0u6 1u8");
        eventually(() => item("pictureCard").verdict.playable);
        item("choice5").forceActiveFocus(Qt.TabFocusReason);
        press(Qt.Key_Return);
        compare(focusedName(), "choice3");
        press(Qt.Key_Return);
        compare(focusedName(), "playDraft");
    }

    function test_aMisreadingWithoutADoubtIsPointedAt() {
        const card = start(misread, "");
        item("correctSlip");
        verify(card.text.startsWith("Should the 1 in row 1, column 5 be 7?"));
        compare(item("crop").cell, 4);
        verifyFits("picture-slip");
        app.preferences.language = "zh";
        eventually(() => /？\S/.test(card.text));
        app.preferences.language = "en";
        tap("correctSlip");
        becomes(card, "title", "One solution");
    }

    function test_aKillerIsNamedUntilItsCagesAreAskedFor() {
        const card = start("53" + "0".repeat(79), "", 1);
        verify(item("variantWarning").text.includes("killer"));
        becomes(card, "title", "Several solutions");
        compare(item("playDraft").text, "Play anyway");
        verifyFitsOnce("picture-killer");
        click("addRule");
        gone("variantWarning");
        item("picture");
        item("key1");
        verifyFitsOnce("picture-cages");
        click("undoDraft");
        item("variantWarning");
    }

    function test_anUnnamedVariantBringsTheSettersToolsAndKeepsItsWarning() {
        start(puzzle, "", 4);
        click("addRule");
        item("tool.thermometer");
        verify(!item("addRule").enabled);
        verifyFits("picture-setter");
        resize(1080, 740);
        verifyFits("picture-setter");
        click("draftMenu");
        verify(!item("menu.candidates").on, "the solution is not given away");
    }

    function test_aRestartComesBackToTheEditorOnlyIfItWasOpen() {
        start(misread, "4u7");
        launchAnywhere();
        compare(item("pictureCard").title, "1 cell to check");
        item("picture");
        click("back");
        gone("EditorPage");
        launchAnywhere();
        verify(!harness.find("EditorPage"));
    }

    function test_fits() {
        start(puzzle, "2h4 3h6 4s142 9u8");
        app.preferences.language = "es";
        verifyFits("picture-handwriting");
        resize(640, 360);
        verifyFits("picture-handwriting");
        click("leaveOut");
        verifyFitsEverywhere("picture-doubt");
    }
}

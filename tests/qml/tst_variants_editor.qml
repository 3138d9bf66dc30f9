import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "VariantEditor"

    function start(rule, size) {
        launchPuzzle();
        openPage("EditorPage");
        click("draftKind");
        click("rule." + rule);
        click("size." + size);
        click("kindChosen");
        gone("kindChosen");
    }

    function type(text) {
        for (const character of text)
            keyClick(character);
    }

    function draw(...cells) {
        mousePress(item("cell" + cells[0]));
        for (const cell of cells.slice(1))
            mouseMove(item("cell" + cell));
        mouseRelease(item("cell" + cells[cells.length - 1]));
    }

    function sums() {
        return explorer.captions(item("board").cells).join(" ");
    }

    function test_regionsAreDraggedOrTyped() {
        start("regions", 4);
        compare(item("verdict").title, "Draw the regions");
        draw(0, 1, 2, 6);
        draw(3, 7, 11, 15);
        click("cell4");
        type("33123342444");
        click("key1");
        compare(item("verdict").text, "The region at row 1, column 1 has 5 cells, but needs 4.");
        verify(item("cell15").clash && !item("playDraft").enabled);
        draw(11, 15);
        compare(item("verdict").title, "Type the givens row by row");
        click("tool.givens");
        type("123 2");
        eventually(() => item("playDraft").enabled);
        click("playDraft");
        compare(item("verdict").title, "Several solutions");
        click("playDraft");
        gone("EditorPage");
        compare(app.game.kindName, "Jigsaw 4×4");
        compare(item("cell5").description, "Row 2, column 2. Empty. Region 3.");
    }

    function test_cagesAreDrawnSummedAndKept() {
        start("cages", 9);
        draw(0, 1, 10);
        compare(sums(), "0:?");
        click("undoDraft");
        compare(sums(), "");
        draw(0, 1, 10);
        click("key2");
        compare(item("verdict").title, "Draw the cages");
        click("zero");
        compare(item("board").cells.cursor, 11);
        keyClick(Qt.Key_Right, Qt.ShiftModifier);
        type("19");
        compare(item("verdict").text, "The sum 19 is impossible for the cage at row 2, column 3: it must be from 3 to 17.");
        press(Qt.Key_Backspace, "7");
        click("join");
        click("cell22");
        type("4");
        compare(sums(), "0:20 11:17 13:4");
        becomes(item("verdict"), "title", "Keep going");
        verifyFitsOnce("cage-editor");

        launch("l=en");
        openPage("EditorPage");
        compare(sums(), "0:20 11:17 13:4");
        click("cell1");
        press(Qt.Key_Delete);
        compare(sums(), "11:17 13:4");
    }

    function test_aLargeBoardTakesLettersAndAnotherSizeCanBeUndone() {
        start("diagonal", 16);
        type("g1");
        click("cell255");
        type("g");
        verify(item("cell0").clash);
        verifyFitsOnce("large-editor");
        click("draftKind");
        click("size.6");
        click("kindChosen");
        compare(item("board").size, 6);
        click("undoDraft");
        compare(item("cell255").digit, 16);
    }

    function test_aSheetClosesWithItsPageAndTheBoardGetsTheKeys() {
        launchPuzzle();
        openPage("EditorPage");
        click("draftKind");
        item("kindChosen");
        app.platform.receive("nonet://play?variant=1" + "0".repeat(15));
        gone("EditorPage");
        gone("kindChosen");
        eventually(() => item("board").activeFocus);
    }

    function test_aKillerWithoutASolutionOpensInTheEditor() {
        launch("variant=killer:0000000000000000:aabb000000000000:3-4");
        item("EditorPage");
        becomes(item("verdict"), "text", "No grid has all these sums. Check each cage.");
    }
}

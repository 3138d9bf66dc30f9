import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "Share"

    function test_linksCarryWhatWasChosen() {
        launchPuzzle("d=4&h=a");
        openPage("SharePage");
        compare(item("link").text, "nonet://play?n=" + puzzle);
        compare(harness.find("shareLink"), null);
        click("content.progress");
        click("form.long");
        click("copyLink");
        compare(harness.clipboard(), `nonet://play?sudoku=${puzzle}&introduced=4`);
        compare(item("qrCode").content, harness.clipboard());
        click("content.options");
        verify(item("link").text.includes("help=all") && !item("link").text.includes("sudoku="));
        click("content.all");
        click("form.compact");
        click("target.web");
        const link = item("link").text;
        verify(link.startsWith("http://yasminoku.tuxfamily.org/new/online/?c="));
        harness.reset();
        launch(link);
        compare(harness.digits(), "534" + puzzle.slice(3));
        compare(app.preferences.help, "all");
    }

    function test_aSavedFileOpensWithItsEntriesAndNotes() {
        launchPuzzle("d=4");
        click("cell3");
        press("n", "2");
        openPage("SharePage");
        click("format.line");
        click("copyText");
        compare(harness.clipboard().trim(), puzzle);
        click("content.progress");
        click("format.sdk");
        clickAndChoose("saveFile", harness.fileUrl("game"));
        verify(/^Saved as .+game$/.test(item("saveOutcome").text));
        verify(harness.requests().includes("askForFile:sudoku.sdk"));
        const content = harness.readFile("game");
        harness.reset();
        launch(harness.writeFile("game", content));
        eventually(() => harness.digits() === "534" + puzzle.slice(3));
        gone("ImportPage");
        verify(!item("cell2").given);
        compare(item("cell3").notes, 0b10);
    }

    function test_picturesAreSavedOrTheErrorIsShown() {
        launchPuzzle();
        openPage("SharePage");
        clickAndChoose("savePicture", harness.fileUrl("board.png"));
        verify(!item("saveOutcome").failed);
        compare(harness.readFile("board.png").slice(1, 4), "PNG");
        clickAndChoose("savePicture", harness.fileUrl("missing/board.png"));
        verify(item("saveOutcome").text.startsWith("Could not write"));
    }

    function test_aPhoneHasTheShareSheetAndEverythingFits() {
        launchPuzzle("", true);
        openPage("SharePage");
        tap("shareLink");
        verify(harness.requests().includes("shareText:nonet://play?n=" + puzzle));
        tap("sharePicture");
        verify(harness.requests().includes("shareFile:image/png:sudoku.png"));
        tap("content.all");
        verifyFitsEverywhere("share");
    }
}

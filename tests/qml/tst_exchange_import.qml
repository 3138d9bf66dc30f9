import QtQuick
import QtTest
import Nonet

AppTestCase {
    // The same puzzle with its digits renamed.
    function renamed(shift) {
        return puzzle.replace(/[1-9]/g, digit => (Number(digit) - 1 + shift) % 9 + 1);
    }

    function paste(text) {
        harness.setClipboard(text);
        keySequence(StandardKey.Paste);
    }

    function importThree() {
        const lines = [renamed(1), renamed(2), "55" + puzzle.slice(2), renamed(3)];
        app.platform.receive(harness.writeFile("The Week.txt", lines.join("\n")));
        item("tile2");
    }

    name: "Import"

    Component {
        id: textField

        TextInput {}
    }

    function test_pasteOpensALinkWithItsEntries() {
        launchPuzzle();
        paste(`Try this! nonet://play?n=${renamed(1)}&d=5&h=a`);
        eventually(() => harness.digits().startsWith("645"));
        gone("ImportPage");
        verify(!item("cell2").given);
        compare(app.preferences.help, "all");
    }

    function test_pasteIsLeftToATextField() {
        launchPuzzle();
        const field = createTemporaryObject(textField, harness.window.contentItem);
        field.forceActiveFocus();
        paste(renamed(1));
        settle();
        compare(field.text, renamed(1));
        compare(harness.find("ImportPage"), null);
    }

    function test_aRefusalNamesItsCauseAndKeepsTheGame() {
        launchPuzzle();
        paste("https://sudokupad.app/abcdefghij");
        eventually(() => item("importMessage").text.startsWith("This is a short link"));
        paste("\n" + puzzle.slice(1));
        compare(item("importMessage").text, "Line 2. Wrong cell count: 80 instead of 81.");
        app.preferences.language = "es";
        eventually(() => item("importMessage").text.startsWith("Línea 2"));
        clickAndChoose("openFile", harness.fileUrl("missing.txt"));
        eventually(() => item("importMessage").text.includes("missing.txt"));
        harness.findObject("dropTarget").received(harness.fileUrl("a") + "\n" + harness.fileUrl("b"));
        eventually(() => item("importMessage").text.includes("de uno en uno"));
        compare(harness.digits(), puzzle);
    }

    function test_controlOAsksForAFileOnAnyPage() {
        launchPuzzle();
        keySequence("Ctrl+O");
        settle();
        compare(harness.requests().filter(request => request === "askForFile:").length, 1);
        compare(harness.find("ImportPage"), null);
        openPage("OptionsPage");
        harness.chooseFile(harness.writeFile("one.txt", renamed(1)));
        keySequence("Ctrl+O");
        eventually(() => harness.digits() === renamed(1));
        item("board");
    }

    function test_aFileOpensAtTheVeryFirstStart() {
        launch(harness.writeFile("two.txt", renamed(1) + "\n" + renamed(2)));
        compare(item("tile1").heading, "Puzzle 2");
    }

    function test_givensWithoutASolutionGoToTheEditor() {
        launchPuzzle();
        paste("531" + puzzle.slice(3));
        becomes(item("verdict"), "title", "No solution");
        paste("55" + puzzle.slice(2));
        click("mend");
        eventually(() => item("verdict").text.startsWith("Should the 5 in row 1, column 2 be 3?"));
        compare(harness.digits(), puzzle);
    }

    function test_aCollectionSaysWhatWasLeftOut() {
        launchPuzzle();
        const colours = "1........\n".repeat(9);
        const text = `[Puzzle]\n${renamed(1)}\n[Colours]\n${colours}[Puzzle]\n${renamed(2)}`;
        app.platform.receive(harness.writeFile("Two.sdk", text));
        item("tile1");
        compare(item("importReport").text, "The colours of the cells were not kept.");
    }

    function test_aCollectionRemembersWhatWasSolved() {
        launchPuzzle();
        importThree();
        compare(item("CollectionPage").title, "The Week");
        verify(item("importReport").text.includes("Line 3."));
        click("open0");
        gone("CollectionPage");
        compare(app.game.title, "The Week, no. 1");
        playToTheEnd((cell, digit) => {
            app.input.select(cell);
            app.input.write(Number(digit));
        });
        importThree();
        click("open2");
        gone("CollectionPage");

        launch();
        openPage("PuzzlesPlace");
        compare(harness.find("collection1"), null);
        click("collection0");
        item("tally");
        compare([0, 1, 2].map(row => item("tile" + row).status), ["Solved", "", "In progress"]);
        compare(item("tally").text, "Solved: 1 of 3");
        click("nextUnsolved");
        gone("CollectionPage");
        compare(app.game.title, "The Week, no. 2");
        app.showPlace("PuzzlesPlace");
        click("collection0");
        item("tally");
        click("deleteCollection");
        click("confirmDelete");
        gone("CollectionPage");
        item("PuzzlesPlace");
        gone("collection0");
    }

    function test_withoutAutosaveACollectionLastsForTheRun() {
        launchPuzzle("a=n");
        importThree();
        verify(item("importReport").text.includes("not saved"));
        openPage("PuzzlesPlace");
        item("collection0");
        launch();
        openPage("PuzzlesPlace");
        compare(harness.find("collection0"), null);
    }

    function test_keysReachTheEndOfALongCollection() {
        launchPuzzle();
        resize(390, 844);
        paste((renamed(1) + "\n").repeat(299) + renamed(2));
        item("tile0");
        press(Qt.Key_End);
        compare(focusedName(), "open299");
        press(Qt.Key_Home, Qt.Key_Down);
        compare(focusedName(), "open1");
        compare(harness.find("tile100"), null);
        press(Qt.Key_End, Qt.Key_Select);
        eventually(() => harness.digits() === renamed(2));
    }

    function test_fits() {
        launchPuzzle();
        importThree();
        verifyFitsEverywhere("collection");
        click("back");
        harness.setClipboard("55" + puzzle.slice(2));
        click("paste");
        item("mend");
        verifyFitsEverywhere("import");
    }
}

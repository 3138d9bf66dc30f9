import QtQuick
import QtTest
import Nonet

// What the board and the keys show: highlights, help, notes, colours and effects.
AppTestCase {
    name: "PlayMarks"

    function dimmedKeys() {
        return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(digit => item("key" + digit).discouraged).join("");
    }

    function test_highlightsAndCountsFollowUndo() {
        launchPuzzle();
        click("cell2");
        press("4");
        compare([2, 8, 74, 10, 36, 40].map(index => cell(index).shade), [Shade.Selected, Shade.Peer, Shade.Peer, Shade.Peer, Shade.SameDigit, Shade.Plain]);
        compare(item("key4").remaining, 6);
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        compare(item("key4").remaining, 7);
        compare(cell(36).shade, Shade.Plain);
        click("redo");
        compare(cell(2).digit, 4);
    }

    function test_helpModesSwitchFromTheMenuAndNeverBlock() {
        launchPuzzle("d=02");
        click("cell2");
        compare(dimmedKeys(), "356789");
        verify(item("statusText").text.includes("A dashed key"));
        click("key7");
        verify(cell(2).clash && !cell(4).clash);
        compare(item("statusText").text, "Row 1 already has the digit 7.");
        click("menu");
        click("help.all");
        compare(dimmedKeys(), "2356789");
        click("help.none");
        compare(dimmedKeys(), "");
        verify(cell(2).clash);
        launch();
        verify(app.preferences.help === "none" && cell(2).clash);
    }

    function test_repeatsAreMarkedUnlessThePlayerOrALinkSaysNo() {
        launchPuzzle("d=22");
        verify(cell(2).clash && cell(3).clash);
        launch("h=n");
        verify(!cell(2).clash);
        launch();
        verify(cell(2).clash);
        click("cell2");
        click("menu");
        click("markRepeats");
        verify(!cell(2).clash && !cell(3).clash);
        compare(dimmedKeys(), "356789");
    }

    function test_autoNotesFollowHintsAndSurviveARestart() {
        launchPuzzle();
        click("cell2");
        click("autoNotes");
        compare([cell(2).notes, cell(3).notes], [0b1011, 0b100010]);
        verify(!app.game.canUndo);
        press("n", "2", "n", Qt.Key_Right, "2");
        launch();
        click("cell3");
        press("1");
        compare(cell(2).notes, 0b1000);
        press("h");
        becomes(item("hintCard"), "title", "Wrong digit");
        while (harness.digits() !== puzzle)
            click("hintNext");
        compare([cell(2).notes, cell(3).notes], [0b1001, 0b100010]);
        press("o");
        compare([cell(2).notes, cell(3).notes], [0b1001, 0]);
    }

    function test_undoAndRedoSelectTheCellThatTheyChange() {
        launchPuzzle();
        press("a");
        click("cell3");
        press("2");
        for (const tool of ["undo", "redo"]) {
            click("cell80");
            click(tool);
            compare(app.view.cells.cursor, 3);
        }
    }

    function test_aFinishedDigitFades() {
        launchPuzzle();
        playToTheEnd((index, digit) => {
            app.input.select(index);
            if (digit === "8")
                press(digit);
        });
        verify(item("key8").finished && !item("key7").finished);
        compare(item("key8").Accessible.description, "All are placed.");
        press("u");
        verify(!item("key8").finished);
    }

    function test_notesFillCleanUpAndFitTheirCell() {
        launchPuzzle();
        click("cell2");
        press("n", "1", "2", "1");
        compare(cell(2).notes, 0b10);
        click("menu");
        click("menu.fillNotes");
        compare(cell(3).notes, 0b100010);
        press("n", "2");
        compare(cell(3).notes, 0b100000);

        launch("n=0");
        press("a");
        for (const [width, height] of windowSizes) {
            resize(width, height);
            for (const digit of [1, 9]) {
                const note = harness.find("note" + digit, cell(0));
                verify(note.x >= 0 && note.x + note.width <= cell(0).width);
                verify(note.y >= -1 && note.y + note.height <= cell(0).height + 1);
            }
        }
    }

    function test_digitsGlowAndShakeUnlessEffectsAreOff() {
        launchPuzzle("d=46891&t=u");
        const hasEffect = index => harness.find("glow", cell(index)) !== null;
        click("cell8");
        press("5", "2");
        verify(!hasEffect(8) && !hasEffect(0));
        app.preferences.lightweight = "medium";
        press("5", "2");
        verify(hasEffect(8) && !hasEffect(0));
        app.preferences.lightweight = "none";
        press("0", "2");
        verify(hasEffect(0) && !hasEffect(9));
        // A slow machine may draw no frame while it lasts, so this looks at the animation and not at the colour.
        verify(explorer.isAnimated(harness.find("glow", cell(0))));
    }

    function test_advancedToolsAreUndoableAndSaved() {
        launchPuzzle();
        app.preferences.solverTools = true;
        settle();
        mousePress(cell(2));
        mouseMove(cell(3), cell(3).width / 2, cell(3).height / 2, -1, Qt.LeftButton);
        mouseRelease(cell(3));
        keyClick(Qt.Key_Down, Qt.ShiftModifier);
        compare([2, 3, 12, 11].map(index => cell(index).selected), [true, true, true, false]);
        press("2", "x", "6", "b");
        click("colours");
        click("key3");
        compare([cell(3).notes, cell(3).cornerNotes, cell(3).colour, cell(12).colour], [0b10, 0b100000, 3, 3]);

        launch();
        compare([cell(2).notes, cell(2).cornerNotes, cell(2).colour], [0b10, 0b100000, 3]);
        click("toBookmark");
        compare([cell(2).cornerNotes, cell(2).colour], [0b100000, 0]);
        press("u", "u", "u", "u");
        verify(!app.game.hasBookmark);
        compare([cell(2).notes, cell(2).cornerNotes], [0b10, 0]);
    }

    function test_mistakesAreMarkedOnlyOnRequest() {
        launchPuzzle("d=1");
        verify(!cell(2).wrong);
        app.preferences.markMistakes = true;
        eventually(() => cell(2).wrong);
    }
}

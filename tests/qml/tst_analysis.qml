import QtQuick
import QtTest
import Nonet

// In the usual puzzle, cells 21, 22 and 23 have the candidates 23, 34 and 24, which make a loop.
ExerciseTestCase {
    readonly property var loop: [[21, 2], [21, 3], [22, 3], [22, 4], [23, 4], [23, 2], [21, 2]]

    name: "Analysis"

    function launchWithTools(phone) {
        launchPuzzle("", phone);
        app.preferences.solverTools = true;
        app.preferences.autoNotes = true;
        resize(phone ? 360 : 1280, phone ? 640 : 800);
    }

    function clickNote(index, digit) {
        const board = item("board");
        const at = board.notePoint(index, digit);
        mouseClick(board, at.x, at.y);
    }

    function type(index, digit) {
        app.input.select(index);
        press(String(digit));
    }

    function framed() {
        return cells().filter(each => harness.find("filterFrame", each)).map(each => each.index);
    }

    function holders(digit) {
        return candidates("notes").filter(pair => pair[1] === digit).map(pair => pair[0]);
    }

    function test_filtersStayOnAndFollowTheBoard() {
        launchWithTools();
        press("f", "4");
        compare([app.input.mode, harness.digits()[0]], [InputModel.Digits, "5"]);
        verify(framed().includes(2));
        compare(framed(), holders(4));
        click("cell2");
        press("4");
        verify(!framed().includes(11));
        compare(framed(), holders(4));
        press("y");
        verify(framed().includes(22) && !framed().includes(21) && !framed().includes(24));
        verify(cell(22).Accessible.name.endsWith("Matches the filter."));
        press(",");
        verify(framed().includes(21) && !framed().includes(23));
        click("filter");
        harness.screenshot("filter");
        click("key3");
        verify(framed().includes(21) && framed().includes(23));
        click("filterOff");
        compare([framed(), app.input.mode], [[], InputModel.Digits]);
        press(".");
        app.preferences.solverTools = false;
        press(".");
        compare(framed(), []);
    }

    function test_anExerciseHasTheFilters() {
        launchWithTools(true);
        const page = open("PractisePage", { technique: "x-wing" });
        tap("filter");
        tap("key5");
        compare(framed(), holders(5));
        compare(candidates("removedNotes"), []);
        verifyFitsOnce("exercise-filter");
        resize(360, 640);
        const [index, digit] = peek(page, "removedNotes")[0];
        tap("cell" + index);
        tap("key" + digit);
        compare(candidates("removedNotes"), [[index, digit]]);
        compare(framed(), holders(5));
    }

    function test_coloursAreUndoableAndSaved() {
        launchWithTools();
        click("cell2");
        press("v", "2", "6", "w");
        clickNote(21, 2);
        click("penColour4");
        clickNote(21, 3);
        clickNote(21, 9);
        press("q");
        type(22, 3);
        type(22, 9);
        compare(item("analysisText").text, "The selection has no candidate 9.");
        harness.screenshot("colours");

        launch();
        verify(harness.find("band2", cell(2)) && harness.find("band6", cell(2)));
        compare([harness.find("noteColour2", cell(21)).colour, harness.find("noteColour3", cell(21)).colour], [1, 4]);
        compare(cell(22).Accessible.name, "Row 3, column 5. Empty. Notes: 3, 4. Candidate 3 has colour 5.");
        keyClick(Qt.Key_W, Qt.ShiftModifier);
        compare([cell(2).colour, cell(2).analysis, cell(21).analysis], [0, false, false]);
        press("u", "u");
        verify(cell(21).analysis && !cell(22).analysis);
    }

    function test_aLoopIsCheckedAndApplied_data() {
        return [{ tag: "mouse" }, { tag: "keys" }, { tag: "touch" }];
    }

    function test_aLoopIsCheckedAndApplied(row) {
        launchWithTools(row.tag === "touch");
        click("links");
        for (const [index, digit] of loop) {
            if (row.tag === "mouse") {
                clickNote(index, digit);
            } else if (row.tag === "keys") {
                type(index, digit);
            } else {
                // The finger lands on a note, and must only select its cell.
                const at = item("board").notePoint(index, index === 22 ? 3 : 2);
                const touch = touchEvent(item("board"));
                touch.press(0, item("board"), at.x, at.y).commit();
                touch.release(0, item("board"), at.x, at.y).commit();
                tap("key" + digit);
            }
        }
        verify(item("analysisText").text.startsWith("The loop is sound. It removes 2 from r1c4, r1c6, r3c1 and r3c9."), item("analysisText").text);
        const victims = candidates("removedNotes");
        verify(victims.length > 4);
        eventually(() => item("drawnLinks").paths.sound?.weak?.split("M").length === 4);
        eventually(() => harness.requests().some(request => request.startsWith("announce:The loop is sound.")));
        harness.screenshot("loop-" + row.tag);
        if (row.tag === "keys")
            keyClick(Qt.Key_Return, Qt.ControlModifier);
        else
            click("applyChain");
        gone("drawnLinks");
        verify(victims.every(([index, digit]) => !holders(digit).includes(index)));
        press("u");
        launch();
        press("l");
        compare(candidates("removedNotes"), victims);
    }

    function test_aFalseLinkIsNamedAndUndoTakesThePenBack() {
        launchWithTools();
        press("l");
        type(21, 2);
        type(23, 2);
        compare(item("analysisText").text, "The link from 2 in r3c4 to 2 in r3c6 is not strong: row 3 can also have the digit in r3c1 or r3c9.");
        compare(candidates("extraNotes"), [[18, 2], [26, 2]]);
        verify(!harness.find("applyChain"));
        eventually(() => item("drawnLinks").paths.faulty?.tags.length === 1);
        verifyFitsOnce("false-link");
        app.preferences.language = "en";
        resize(1280, 800);
        press("u");
        compare(item("penPrompt").text, "Next, a strong link from 2 in r3c4.");
        press("q");
        type(23, 2);
        compare(item("analysisText").text, "The link is sound. Nothing follows yet.");
        press(Qt.Key_Escape);
        gone("penPrompt");
        press("0");
        gone("drawnLinks");
    }

    function test_escapePutsAToolDownBeforeItLeavesTheGame() {
        launchWithTools();
        for (const key of ["f", "w", "l"]) {
            press(key);
            verify(app.input.mode !== InputModel.Digits);
            press(Qt.Key_Escape);
            compare(app.input.mode, InputModel.Digits);
            verify(item("PlayPage").current);
        }
    }

    function test_aToolsCardTakesThePlaceOfAPassingWord() {
        launchWithTools();
        app.copyPosition();
        item("noticeCard");
        press("f");
        item("filterOff");
    }

    function test_severalCellsMakeAGroup() {
        launchWithTools();
        press("l");
        app.input.select(1);
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Down, Qt.ShiftModifier);
        press("2");
        compare(item("penPrompt").text, "Next, a strong link from 2 in r1c3 or r2c3.");
        type(74, 2);
        verify(item("analysisText").text.includes("column 3 can also have the digit in"), item("analysisText").text);
    }

    function test_notesKeepTheirPlacesUnlessCentreNotesAreChosen() {
        launchWithTools();
        verify(harness.find("note4", cell(2)));
        app.preferences.centreNotes = true;
        verify(!harness.find("note4", cell(2)));
        press("w");
        clickNote(2, 4);
        press("w");
        verify(harness.find("note4", cell(2)) && !harness.find("note2", cell(3)));
    }

    function test_combinationsAreCrossedOutAndTheSelectionAddedUp() {
        launch("variant=killer:" + "0".repeat(81) + ":aaabb" + "0".repeat(76) + ":9-15");
        const crossed = () => [...app.view.sums.crossedOut];
        click("combination1");
        compare(crossed(), [false, false, false]);
        app.preferences.solverTools = true;
        const place = () => reach("combination1").mapToItem(null, 0, 0).y;
        const before = place();
        click("combination1");
        compare(place(), before);
        item("combination2").forceActiveFocus();
        press(Qt.Key_Return);
        compare(crossed(), [false, true, true]);
        press("u");
        launch();
        compare(crossed(), [false, true, false]);
        verify(item("combination1").crossed && !harness.find("selectionSum"));
        const extend = () => keyClick(Qt.Key_Right, Qt.ShiftModifier);
        extend();
        compare(item("selectionSum").text, "The 2 cells add up to between 2 and 18.");
        extend();
        extend();
        compare(item("selectionSum").text, "The sum is 9 plus 1 more cell: between 10 and 18.");
        extend();
        compare(item("selectionSum").text, "The 5 cells add up to 24.");
        verifyFitsOnce("sums");
    }

    function test_twelveCombinationsFitAPhone() {
        launch("variant=killer:" + "0".repeat(81) + ":aaaa" + "0".repeat(77) + ":20");
        for (const [width, height, tools] of [[390, 844, false], [360, 640, false], [360, 640, true]]) {
            app.preferences.solverTools = tools;
            resize(width, height);
            const last = item("combination11");
            const view = item("cageSums").parent.parent.parent.parent;
            verify(view instanceof ScrollColumn && last.mapToItem(view, 0, last.height).y <= view.height, `${width} ${tools}`);
        }
    }

    function test_aSandwichHasCombinationsBetweenItsEnds() {
        launch("variant=sandwich:" + "0".repeat(36) + ":212223242526_7");
        app.preferences.solverTools = true;
        type(6, 1);
        app.input.select(7);
        verify(!harness.find("cageSums"));
        type(9, 6);
        app.input.select(7);
        compare(Array.from(item("cageSums").combinations), ["2+5", "3+4"]);
    }

    function test_theCardsFit() {
        launchWithTools();
        press("w");
        verifyFitsOnce("marker");
        press("f");
        verifyFitsOnce("filter");
        press("l");
        loop.forEach(([index, digit]) => type(index, digit));
        verifyFitsEverywhere("loop");
    }
}

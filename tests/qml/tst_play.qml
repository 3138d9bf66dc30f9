import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "Play"

    function cell(index) {
        return item("cell" + index);
    }

    function message() {
        return item("messageText").text;
    }

    function reveal(way) {
        click("idle.reveal");
        click("reveal." + way);
    }

    function dimmedKeys() {
        return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(digit => item("key" + digit).discouraged).join("");
    }

    function verifyWon() {
        verify(app.game.won);
        const card = item("winCard");
        verify(card.title.startsWith("Solved"));
        eventually(() => harness.requests().includes(`announce:${card.title}\n${card.text}`));
    }

    function test_dealsThirtyEightCluesAndWinsByMouse() {
        launch();
        compare(app.game.clueCount, 38);
        harness.advanceClock(247000);
        playToTheEnd((index, digit) => {
            click("cell" + index);
            click("key" + digit);
        });
        verifyWon();
        compare(item("winCard").title, "Solved in 4:07");
        click("dealAgain");
        eventually(() => app.game.playable);
        compare(app.game.clock.text, "0:00");
        compare(app.view.cells.cursor, 0);
    }

    function test_winsByTouchDigitFirst() {
        launchPuzzle("", true);
        resize(390, 844);
        tap("menu");
        tap("menu.digitFirst");
        playToTheEnd((index, digit) => {
            if (app.input.armedKey !== Number(digit))
                tap("key" + digit);
            tap("cell" + index);
        });
        verifyWon();
        verify(harness.requests().includes("vibrate"));
    }

    function test_winsByKeysWithNoneDropped() {
        launchPuzzle();
        const solution = harness.solution();
        for (let index = 0; index < 81; ++index) {
            press(solution[index], Qt.Key_Right);
            if (index % 9 === 8)
                press(Qt.Key_Down);
        }
        compare(harness.digits(), solution);
        verifyWon();
    }

    function test_winsWithArrowsAndOkAlone() {
        launch("i=74");
        playToTheEnd((index, digit) => {
            const from = app.view.cells.cursor;
            press(...Array((9 + index % 9 - from % 9) % 9).fill(Qt.Key_Right));
            press(...Array(Math.floor(index / 9) - Math.floor(from / 9)).fill(Qt.Key_Down));
            compare(focusedName(), "cell" + index);
            press(Qt.Key_Select);
            settle();
            press(...[[Qt.Key_Up], [], [Qt.Key_Down]][Math.floor((digit - 1) / 3)]);
            press(...[[Qt.Key_Left], [], [Qt.Key_Right]][(digit - 1) % 3]);
            press(Qt.Key_Select);
        });
        verifyWon();
        eventually(() => focusedName() === "dealAgain");
        press(Qt.Key_Select);
        eventually(() => app.game.playable && focusedName() === "cell0");
    }

    function test_arrowsAndOkReachCheckAndRewind() {
        launchPuzzle("d=1");
        press(Qt.Key_Select);
        item("picker.menu").forceActiveFocus(Qt.TabFocusReason);
        press(Qt.Key_Select);
        settle();
        compare(focusedName(), "menu.hint");
        press(Qt.Key_Right, Qt.Key_Select);
        eventually(() => focusedName() === "rewind");
        press(Qt.Key_Select);
        compare(harness.digits(), puzzle);
        eventually(() => focusedName() === "cell0");
    }

    function test_aTinyWindowPlaysThroughThePicker() {
        launchPuzzle();
        resize(200, 180);
        verify(!harness.find("key4"));
        tap("cell2");
        tap("key4");
        compare(harness.digits()[2], "4");
        gone("key4");

        app.review.solve();
        item("cardToggle");
        verify(!harness.find("reviewCard"));
        tap("cardToggle");
        tap("keep");
        verify(app.game.won);
    }

    function test_popupsSurviveBeingReopened() {
        launchPuzzle();
        resize(360, 640);
        click("cell2");
        for (let round = 0; round < 12; ++round) {
            press(round % 2 ? "m" : Qt.Key_Return);
            item(round % 2 ? "menu.hint" : "pickerErase");
            awaitFrame();
            press(Qt.Key_Escape);
            gone(round % 2 ? "menu.hint" : "pickerErase");
            awaitFrame();
        }
    }

    function test_threeKeysEraseAndGivensStay() {
        launchPuzzle();
        press("1", Qt.Key_Delete, Qt.Key_Right, Qt.Key_Right);
        for (const key of [Qt.Key_Delete, Qt.Key_Backspace, Qt.Key_0]) {
            press("4", "4");
            compare(harness.digits()[2], "4");
            press(key);
            compare(harness.digits(), puzzle);
        }
    }

    function test_numberPadWorksWithNumLockOnAndOff() {
        launchPuzzle();
        click("cell2");
        keyClick(Qt.Key_1, Qt.KeypadModifier);
        compare(harness.digits()[2], "1");
        keyClick(Qt.Key_Left, Qt.KeypadModifier);
        compare(harness.digits()[2], "4");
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

    function test_nothingCostlyIsOneTapAway() {
        launchPuzzle();
        verify(!harness.find("dealPanel"));
        press("m");
        item("menu.reveal").forceActiveFocus(Qt.TabFocusReason);
        press(Qt.Key_Select);
        verify(item("revealCost").text.includes("sets no record"));
        eventually(() => focusedName() === "reveal.cancel");
        press(Qt.Key_Select);
        gone("revealCost");
        verify(!app.game.sawSolution);
        eventually(() => item("board").activeFocus);

        launch("p=y");
        click("cell2");
        press("4");
        click("deal");
        click("leave.cancel");
        compare(harness.digits()[2], "4");
        click("deal");
        click("leave.deal");
        becomes(app.game, "clueCount", 38);
    }

    function test_backLeadsHome() {
        for (const leave of [() => click("home"), () => press(Qt.Key_Back)]) {
            launchPuzzle();
            leave();
            gone("PlayPage");
        }
    }

    function test_aTitleIsWholeBesideSeveralSolutions() {
        launchPuzzle();
        resize(390, 844);
        const title = "The Sunday supplement, number 1204";
        app.platform.receive("#D" + title + "\n" + puzzle.slice(0, 60).padEnd(81, "0").replace(/0/g, ".").match(/.{9}/g).join("\n"));
        becomes(app.game, "severalSolutions", true);
        verifyFits("title");
        compare([item("gameName").text, item("level").text], [title, "Several solutions"]);
        verify(!item("gameName").truncated && !item("level").truncated);
    }

    function test_aHintLeavesTheToolsAndTheWinTakesTheirPlace() {
        launchPuzzle();
        resize(390, 844);
        const place = name => item(name).mapToItem(null, 0, 0, item(name).width, item(name).height);
        press("h");
        const first = place("hintCard");
        press("h");
        settle();
        compare(place("hintCard"), first);
        verify(place("undo").top >= first.bottom && harness.find("key1"));
        playToTheEnd((index, digit) => {
            app.input.select(index);
            press(digit);
        });
        compare([place("winCard").top, place("winCard").bottom], [first.top, 844 - Theme.gap]);
        verify(!harness.find("key1") && !harness.find("undo"));
    }

    function test_stretchDiffersFromSquareWhereThereIsRoom() {
        launchPuzzle();
        const board = item("board");
        for (const [width, height] of [[390, 844], [412, 915], [844, 390], [1280, 800]]) {
            resize(width, height);
            app.preferences.aspect = "stretch";
            const ratio = Math.max(board.width / board.height, board.height / board.width);
            verify(ratio > 1.06 && ratio < 1.15, `${ratio} at ${width}`);
            app.preferences.aspect = "proportional";
            compare(board.width, board.height);
        }
    }

    function test_aPinchZoomsAndWritesNothing() {
        launchPuzzle("", true);
        resize(390, 844);
        app.preferences.digitFirst = true;
        tap("key4");
        const board = item("board");
        const lens = board.parent;
        const whole = board.cellSide;
        const pinch = (from, to) => {
            const touch = touchEvent(lens);
            touch.press(0, lens, 180 - from, 200).commit();
            touch.stationary(0).press(1, lens, 180 + from, 200).commit();
            for (let step = 1; step <= 8; ++step) {
                const reach = from + (to - from) * step / 8;
                touch.move(0, lens, 180 - reach, 200).move(1, lens, 180 + reach, 200).commit();
                awaitFrame();
            }
            touch.release(0, lens, 180 - to, 200).release(1, lens, 180 + to, 200).commit();
        };
        pinch(30, 120);
        verify(board.cellSide > 1.5 * whole);
        const inSight = item("boardMap").inSight;
        verify(inSight.left > 0.1 && inSight.right < 0.9);
        compare(harness.digits(), puzzle);
        tap("cell40");
        compare(harness.digits()[40], "4");
        harness.screenshot("pinched");
        pinch(150, 20);
        compare(board.cellSide, whole);
        gone("boardMap");
        mouseWheel(board, 10, 10, 0, 120, Qt.NoButton, Qt.ControlModifier);
        verify(board.cellSide > whole);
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

    function test_checkTellsUnfinishedFromWrongAndRewinds() {
        launchPuzzle();
        click("cell3");
        press("6", "c");
        compare(message(), "No mistakes, and 50 cells to fill.");
        press(Qt.Key_Left, "1", Qt.Key_Right, Qt.Key_Right, Qt.Key_Right, "8", "c");
        compare(item("reviewCard").title, "1 wrong digit");
        verify(cell(2).wrong && !cell(5).wrong);
        click("rewind");
        compare(harness.digits().slice(0, 6), "530670");
        compare(app.game.mistakeCount, 1);
    }

    function test_solutionTogglesWithoutTouchingEntries() {
        launchPuzzle("d=1");
        const before = harness.digits();
        reveal("solution");
        becomes(cell(2), "digit", 4);
        verify(cell(2).revealed);
        compare(harness.digits(), before);
        keyClick(Qt.Key_L, Qt.ControlModifier);
        compare([cell(2).digit, cell(3).digit], [1, 0]);
    }

    function test_solveCountsDownOrIsKeptOrSaysWhyNot() {
        launchPuzzle("d=1&s=1");
        reveal("solve");
        compare(item("reviewCard").title, "It cannot be completed");
        click("rewind");
        reveal("solve");
        compare(item("reviewCard").counter, "1 s");
        harness.advanceClock(1000);
        gone("reviewCard");
        compare(cell(3).digit, 0);

        app.preferences.solutionSeconds = 0;
        reveal("solve");
        compare(item("reviewCard").counter, "");
        click("keep");
        verify(app.game.won && app.game.sawSolution);
    }

    function test_saysWhenThereAreSeveralSolutions() {
        launch("n=" + puzzle.slice(0, 60));
        verify(item("statusText").text.includes("several solutions"));
        launch("i=5");
        compare(app.game.clueCount, 5);
        verify(item("statusText").text.includes("one solution is impossible"));
        compare(item("level").text, "Several solutions");
        playToTheEnd((index, digit) => {
            app.input.select(index);
            press(digit);
        });
        verifyWon();
    }

    function test_pauseHidesTheBoardAndIgnoresDigits() {
        launchPuzzle();
        click("cell2");
        click("pause");
        verify(!harness.find("cell0"));
        press("4");
        compare(harness.digits(), puzzle);
        click("resume");
        eventually(() => focusedName() === "cell2");
    }

    function test_restartIsOneUndo() {
        launchPuzzle("d=46");
        click("menu");
        click("menu.restart");
        compare(harness.digits(), puzzle);
        press("u");
        compare(harness.digits().slice(0, 4), "5346");
    }

    function test_panelDealsTheChosenCluesAndHides() {
        launchPuzzle("p=y");
        verify(!harness.find("givenCount"));
        item("dealSlider").forceActiveFocus();
        press(Qt.Key_Right, Qt.Key_Right);
        click("deal");
        becomes(app.game, "clueCount", 40);
        openPage("OptionsPage");
        click("showPanel");
        click("back");
        item("board");
        verify(!harness.find("dealPanel"));
    }

    function test_dealsByLevelAndRefusesTheImpossible() {
        launchPuzzle("p=y");
        click("dealKind");
        click("level.medium");
        click("startGame");
        becomes(app.game, "levelName", "Medium");
        const dealt = harness.digits();
        Object.assign(app.preferences, { "level": "extreme", "cluesWithLevel": true, "clues": 70 });
        click("deal");
        item("noticeCard");
        compare(harness.digits(), dealt);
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

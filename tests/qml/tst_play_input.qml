import QtQuick
import QtTest
import Nonet

// Writing digits by mouse, touch, keys and a remote.
AppTestCase {
    name: "PlayInput"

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
}

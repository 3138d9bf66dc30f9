import QtQuick
import QtTest
import Nonet

// What stands round the board: the title, cards, pause, restart and the dealing panel.
AppTestCase {
    name: "PlayScreen"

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
        verify(item("noticeCard").text.includes("Undo"));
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
}

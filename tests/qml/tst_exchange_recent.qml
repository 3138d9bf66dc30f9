import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "Recent"

    function startTwoGames() {
        launchPuzzle("d=4");
        becomes(app.game, "levelName", "Beginner");
        app.platform.receive("nonet://play?n=123");
        becomes(app.game, "clueCount", 3);
        openPage("RecentPage");
    }

    function test_anUntouchedDealIsDroppedOnceAnotherGameOpens() {
        launchAnywhere("", false);
        openPage("RecentPage");
        item("noGames");
        verifyFits("recentEmpty");
        app.dealer.deal();
        item("board");
        app.platform.receive("nonet://play?n=" + puzzle);
        eventually(() => harness.digits() === puzzle);
        openPage("RecentPage");
        verify(item("tile0") && !harness.find("tile1"));
    }

    function test_listsAndResumes() {
        startTwoGames();
        compare([item("tile0").heading, item("tile0").status], ["3 givens · Classic", "On the board"]);
        compare(item("tile1").heading, "Beginner · Classic");
        verify(item("tile1").detail.startsWith("1% filled · 0:"));
        verify(/^(Today|Yesterday), /.test(item("tile1").status));
        click("open1");
        gone("RecentPage");
        compare(harness.digits(), "534" + puzzle.slice(3));
    }

    function test_deletingAsksFirstAndWorksByKeys() {
        startTwoGames();
        resize(390, 844);
        press(Qt.Key_Down, Qt.Key_Down, Qt.Key_Down, Qt.Key_Right);
        compare(focusedName(), "delete1");
        press(Qt.Key_Select, Qt.Key_Select);
        gone("confirmDelete");
        compare(item("puzzles").count, 2);
        press(Qt.Key_Select);
        settle();
        press(Qt.Key_Right, Qt.Key_Select);
        compare(item("puzzles").count, 1);
        press(Qt.Key_Back);
        gone("RecentPage");
        launch();
        openPage("RecentPage");
        compare(item("puzzles").count, 1);
    }

    function test_deletingTheGameOnTheBoardKeepsTheOthers() {
        startTwoGames();
        click("delete0");
        click("confirmDelete");
        compare(item("puzzles").count, 1);
        click("back");
        compare(harness.find("tile0", item("PuzzlesPlace")).heading, "Beginner · Classic");
        verify(!harness.find("board"));
        app.platform.receive("nonet://play?n=123");
        item("board");
        launchAnywhere();
        compare([app.place, app.game.clueCount], ["", 3]);
    }

    function test_onlyTheGamesInSightAreRead() {
        launchPuzzle();
        for (let game = 0; game < 500; ++game)
            harness.writeFile(`data/games/${game}.ini`, "damaged");
        openPage("RecentPage");
        compare(item("puzzles").count, 501);
        compare(item("tile1").heading, "This game cannot be read");
        let setAside = 0;
        for (let game = 0; game < 500; ++game)
            setAside += harness.readFile(`data/games/${game}.ini.unreadable`) !== "";
        verify(setAside > 0 && setAside < 60, setAside);
    }

    function test_fits() {
        startTwoGames();
        verifyFitsEverywhere("recent");
    }
}

import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "Home"

    function write(cell, digit) {
        app.input.select(cell);
        app.input.write(Number(digit));
    }

    function verifyBackLeadsTo(name, steps) {
        press(Qt.Key_Back);
        item(name);
        compare(harness.window.backSteps, steps);
    }

    function test_theFirstLaunchAsksOnce_data() {
        return [{ tag: "skipped", level: "easy" }, { tag: "casual", level: "easy" }, { tag: "experienced", level: "hard" }, { tag: "new", level: "beginner" }];
    }

    function test_theFirstLaunchAsksOnce(row) {
        launchHome();
        verify(!harness.find("board") && !harness.find("continue"));
        click("experience." + row.tag);
        item(row.tag === "new" ? "FirstStepsPage" : row.tag === "skipped" ? "TodayPlace" : "PlayPage");
        if (row.tag === "new") {
            app.closePage();
            item("daily.beginner");
        }
        launchAnywhere();
        app.showHome();
        compare([app.preferences.experience, app.preferences.level], [row.tag, row.level]);
        verify(!harness.find("welcome"));
        verify(item("deal." + row.level).usual && item("daily." + row.level));
    }

    function test_aLevelDealsInOneTapAndItsGameIsContinued() {
        launchHome(true);
        resize(390, 844);
        tap("deal.medium");
        verify(item("board").activeFocus && !harness.find("tab.TodayPlace"));
        compare(app.game.levelName, "Medium");
        tap("home");
        verify(item("TodayPlace") && !harness.find("welcome"), "Playing answers it");
        verify(item("continue"), "The player may have been thinking about the first move");

        app.platform.receive("nonet://play?n=" + puzzle);
        item("board");
        becomes(app.game, "levelName", "Beginner");
        write(2, 4);
        harness.advanceClock(65000);
        tap("home");
        harness.advanceClock(60000);
        compare([item("continueCard").heading, item("continueCard").detail], ["Beginner · Classic", "1% filled · 1:05"]);
        tap("continue");
        verify(item("board").activeFocus);
        compare(app.game.clock.text, "1:05");

        launchAnywhere("", true);
        verify(item("board").activeFocus && !harness.findObject("Home"));
        press(Qt.Key_Right, "9");
        verify(harness.digits() !== puzzle && app.game.canUndo);
    }

    function test_aDailyIsPlayedFromTodayAndStartsAStreak() {
        launchHome();
        eventually(() => /^about \d+ min$/.test(item("daily.easy").detail));
        click("daily.easy");
        item("board");
        app.showHome();
        compare(item("daily.easy").detail, "in progress");
        compare(item("continueCard").heading, "Daily · Easy");
        click("continue");
        harness.advanceClock(247000);
        playToTheEnd(write);

        launchHome();
        compare([item("daily.easy").detail, item("streak").text], ["solved in 4:07", "1-day streak"]);
        verify(harness.find("solvedMark", item("week15")) && !harness.find("solvedMark", item("week14")));
        harness.returnAt(new Date(2027, 0, 16, 0, 1));
        compare(item("TodayPlace").subtitle, "Saturday 16 January");
        compare(item("daily.easy").badge, "");
        click("week12");
        compare(item("dayName").text.match(/\d+/)[0], "12");
        click("back");
        harness.returnAt(new Date(2027, 1, 2, 12, 0));
        click("week30");
        verify(/January.*30|30.*January/.test(item("dayName").text), item("dayName").text);
    }

    function test_aDailyOfAnotherDayShowsItsDate() {
        launchHome();
        click("daily.easy");
        item("board");
        app.showHome();
        verify(item("continueCard").detail.startsWith("0% filled"));
        click("week12");
        click("playDaily");
        gone("DailyPage");
        app.showHome();
        verify(item("continueCard").detail.startsWith("12 Jan · "), item("continueCard").detail);
    }

    function test_aLongDealCanBeCancelled() {
        launchHome();
        harness.holdJobs();
        click("deal.expert");
        item("cancelDeal");
        verifyFits("dealing");
        compare(focusedName(), "cancelDeal");
        press(Qt.Key_Select);
        eventually(() => !app.dealer.busy);
        harness.releaseJobs();
        harness.finishJobs();
        verify(harness.find("TodayPlace") && !harness.find("cancelDeal"));
        compare(app.preferences.level, "any");

        harness.holdJobs();
        click("deal.easy");
        item("cancelDeal");
        harness.releaseJobs();
        verify(item("board").activeFocus && !explorer.hasPopup(harness.window));
    }

    function test_aDealThatFailsSaysWhy() {
        launchHome();
        click("moreChoices");
        verify(item("level.any").marked);
        click("level.extreme");
        verify(!harness.find("cluesWithLevel") && !harness.find("symmetry"));
        click("exactChoices");
        click("cluesWithLevel");
        app.preferences.clues = 80;
        click("startGame");
        verify(item("refusal").text.includes("so many givens"));
        verifyFits("refusal");
        click("back");
        click("closeMessage");
        gone("noticeCard");
        click("dealChosen");
        verify(item("noticeCard").text !== "" && harness.find("TodayPlace"));
        verifyFits("homeNotice");
        click("deal.easy");
        verify(item("board") && !harness.find("noticeCard"));
    }

    function test_backLeadsFromAPageToItsPlaceToTodayAndOut() {
        launchHome(true);
        resize(390, 844);
        tap("tab.PuzzlesPlace");
        tap("typeIn");
        item("EditorPage");
        compare(harness.window.backSteps, 2);
        verifyBackLeadsTo("PuzzlesPlace", 1);
        verifyBackLeadsTo("TodayPlace", 0);
        verify(!harness.requests().includes("leave"));
        press(Qt.Key_Back);
        verify(harness.requests().includes("leave"));
    }

    function test_controlQQuits() {
        launchHome();
        keySequence("Ctrl+Q");
        becomes(harness.window, "visible", false);
    }

    function test_pagesAreOneTapOrOneShortcutAway() {
        launchHome();
        for (const [button, page] of [["options", "OptionsPage"], ["backup", "BackupPage"], ["howToPlay", "HowToPlayPage"], ["about", "AboutPage"], ["own.typed", "EditorPage"], ["own.opened", "ImportPage"]]) {
            click(button);
            item(page);
            verifyBackLeadsTo("TodayPlace", 0);
        }
        for (const [keys, page] of [["Ctrl+D", "DailyPage"], ["Ctrl+G", "RecentPage"], ["Ctrl+P", "PrintPage"]]) {
            keySequence(keys);
            item(page);
            verify(!harness.find("printWhat"), "There is no game to print");
            verifyBackLeadsTo("TodayPlace", 0);
        }
        keySequence("Ctrl+N");
        item("board");
    }

    function test_arrowsAndOkReachEveryPlace_data() {
        return [{ tag: "bar", size: [360, 640], towards: Qt.Key_Down, along: Qt.Key_Right, back: Qt.Key_Left, inward: Qt.Key_Up }, { tag: "rail", size: [1280, 800], towards: Qt.Key_Left, along: Qt.Key_Down, back: Qt.Key_Up, inward: Qt.Key_Right }];
    }

    function test_arrowsAndOkReachEveryPlace(row) {
        launchHome();
        resize(...row.size);
        const pressUntil = (key, start) => {
            for (let presses = 0; presses < 30 && !focusedName().startsWith(start); ++presses)
                press(key);
            verify(focusedName().startsWith(start), focusedName());
        };
        pressUntil(row.towards, "tab.");
        pressUntil(row.back, "tab.TodayPlace");
        for (const place of ["CoursePlace", "ProgressPlace", "PuzzlesPlace"]) {
            press(row.along, Qt.Key_Select);
            verify(item(place) && item("tab." + place).marked);
        }
        settle();
        press(row.inward);
        verify(Navigation.contains(item("PuzzlesPlace"), harness.window.activeFocusItem));
    }

    function test_todayFits() {
        launchPuzzle("d=4");
        app.showHome();
        item("continue");
        verifyFitsEverywhere("today");
    }

    function test_puzzlesFit() {
        launchPuzzle("d=4");
        openPage("PuzzlesPlace");
        verifyFitsOnce("puzzles");
    }

    function test_aPlaceTakesKeysThoughItOpenedOverThePicker() {
        launchPuzzle();
        mouseClick(item("cell2"), 5, 5, Qt.RightButton);
        item("picker.notes");
        app.showPage("CoursePlace");
        item("CoursePlace");
        press(Qt.Key_Escape);
        compare(app.place, "TodayPlace");
    }
}

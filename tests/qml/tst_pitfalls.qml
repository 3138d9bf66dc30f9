import QtQuick
import QtTest
import Nonet

// Faults that players have reported of other Sudoku apps.
AppTestCase {
    name: "Pitfalls"

    function test_anIdleBoardDrawsOnlyItsClock() {
        launchPuzzle("t=u");
        eventually(() => app.game.levelName !== "");
        harness.finishJobs();
        awaitFrame();
        let frames = 0;
        let ticks = 0;
        harness.window.frameSwapped.connect(() => ++frames);
        app.game.clock.ticked.connect(() => ++ticks);
        app.preferences.lightweight = "none";
        for (const time of ["0:01", "0:02"]) {
            harness.advanceClock(1000);
            becomes(item("clock"), "text", time);
        }
        awaitFrame();
        // Anything that kept moving would have drawn many frames between two ticks.
        verify(frames <= ticks + 3, `${frames} frames`);
    }

    function test_nothingThatScrollsAwayIsDrawnOverTheHeader() {
        launchPuzzle("t=u", true);
        resize(390, 600);
        const page = openPage("OptionsPage");
        const header = () => {
            const picture = grabImage(page);
            return Array.from({ "length": 390 * 40 }, (_, index) => picture.green(index % 390, Math.floor(index / 390))).join();
        };
        const before = header();
        const icon = reach("solutionSeconds");
        let view = icon;
        while (!(view instanceof ScrollColumn))
            view = view.parent;
        for (const top of [0, -20]) {
            view.contentY += icon.mapToItem(page, 0, 0).y - top;
            verify(header() === before, `at ${top}`);
        }
    }

    function test_iconsFollowTheThemeInSightAndOutOfIt() {
        launchPuzzle("t=u");
        const look = () => {
            settle();
            const picture = grabImage(harness.window.contentItem);
            const place = item("home").mapToItem(null, 0, 0, item("home").width, item("home").height);
            const greens = Array.from({ "length": place.height }, (_, row) => picture.green(place.x + place.width / 2, place.y + row));
            return Math.max(...greens) - Math.min(...greens) > 100;
        };
        verify(look());
        app.preferences.theme = "dark";
        verify(look());
        openPage("OptionsPage");
        awaitFrame();
        app.preferences.theme = "light";
        awaitFrame();
        click("back");
        verify(look());
    }

    function test_aTinyMenuClosesByTouch() {
        launchPuzzle();
        resize(200, 180);
        tap("menu");
        tap("menu.close");
        eventually(() => !explorer.hasPopup(harness.window));
    }

    function test_eachStateHasAShapeOfItsOwn() {
        // Cell 10 touches no thick line. Its 7 is given, right, or wrong but legal.
        const pictures = {};
        const take = (state, link, prepare) => {
            launch(link + "&t=u&a=n&h=a");
            eventually(() => app.game.levelName !== "" || app.game.severalSolutions);
            prepare?.();
            pictures[state] = explorer.picture(item("cell10"));
        };
        const enter = (cell, digit) => {
            app.input.select(cell);
            app.input.write(digit);
            app.input.select(80);
        };
        take("given", "n=" + puzzle.slice(0, 10) + "7" + puzzle.slice(11), () => app.input.select(80));
        take("entry", "n=" + puzzle, () => enter(10, 7));
        app.input.select(10);
        pictures["selected"] = explorer.picture(item("cell10"));
        enter(11, 7);
        verify(item("cell10").clash);
        pictures["clash"] = explorer.picture(item("cell10"));
        enter(11, 0);
        enter(10, 2);
        const unmarked = explorer.picture(item("cell10"));
        app.preferences.markMistakes = true;
        eventually(() => item("cell10").wrong);
        verify(explorer.inkDifference(unmarked, explorer.picture(item("cell10"))) > 20, "wrong");
        for (const state of ["given", "selected", "clash"])
            verify(explorer.inkDifference(pictures["entry"], pictures[state]) > 20, state);
    }

    function test_aLanguageSwitchLeavesNoOldText_data() {
        return ["", "NewGamePage", "DailyPage", "RecentPage", "EditorPage", "ImportPage", "SharePage", "PrintPage", "LearnPage", "StatisticsPage", "OptionsPage", "HowToPlayPage", "AboutPage", "PrivacyPage"].map(page => ({ tag: page || "game", page }));
    }

    function test_aLanguageSwitchLeavesNoOldText(row) {
        launchPuzzle("l=ca");
        if (row.page)
            openPage(row.page);
        // Chinese shares no words with Catalan, apart from names, keys and the languages' own names.
        const phrases = () => explorer.texts(harness.window).filter(text => /[a-zà-ú]{3} +[a-zà-ú]{2}/.test(text));
        const before = phrases();
        verify(before.length > 0);
        app.preferences.language = "zh";
        settle();
        compare(phrases().filter(text => before.includes(text)), []);
    }

    function test_thePickerAndTheQuestionBeforeDeletingFitLargeText() {
        launchPuzzle();
        app.preferences.textPercent = 200;
        resize(360, 640);
        const verifyFitsEachLanguage = label => {
            for (const language of languages) {
                app.preferences.language = language;
                verifyFits(label);
            }
        };
        click("cell2");
        press("4", Qt.Key_Return);
        item("pickerErase");
        verifyFitsEachLanguage("picker");
        press(Qt.Key_Escape);
        openPage("RecentPage");
        click("delete0");
        item("confirmDelete");
        verifyFitsEachLanguage("question");
    }

    function test_aHintOnAKillerPrintsNoWarning() {
        launch("variant=killer:0000000000000000:aab00cb00c000000:3-5-5");
        press("h");
        eventually(() => item("board").quietCursor);
        item("ornaments");
    }
}

import QtQuick
import Nonet

AppTestCase {
    name: "Progress"

    function result(number, fields) {
        return Object.assign({ "id": "a" + number, "puzzle": puzzle.slice(0, number) + "." + puzzle.slice(number + 1), "origin": "deal", "level": "easy", "finished": new Date(Date.UTC(2026, 0, 1, number)).toISOString(), "elapsedMs": 60000, "mistakes": 0, "hints": [], "sawSolution": false }, fields);
    }

    function launchWith(results) {
        launchPuzzle();
        harness.writeFile("data/results-1.jsonl", results.map(each => JSON.stringify(each)).join("\n"));
        launch();
    }

    function manyResults(count) {
        return Array.from({ "length": count }, (_, i) => result(i, {
            "level": ["easy", "medium", "hard"][i % 3],
            "origin": i < 14 && i !== 4 ? "daily:2027-01-" + String(i + 1).padStart(2, "0") : "deal",
            "elapsedMs": 1000 * (200 + i % 3 * 170 + i * 7919 % 260 - i % 50 * 2),
            "mistakes": i % 4 === 0 ? 1 : 0,
            "hints": i % 5 === 0 ? ["x-wing", "naked-pair", "xy-wing"].slice(i % 3) : []
        }));
    }

    function openDaily() {
        return openPage("DailyPage").daily;
    }

    function figure(key) {
        return item("figure." + key).value;
    }

    function test_aDailyPuzzleIsContinuedSolvedAndCounted() {
        launchPuzzle("l=en");
        openDaily();
        verify(item("day15").marked);
        verify(!item("day16").enabled && !item("nextMonth").enabled);
        click("day14");
        click("dailyLevel.beginner");
        click("playDaily");
        gone("DailyPage");
        const cell = harness.digits().indexOf("0");
        app.input.select(cell);
        app.input.write(Number(harness.solution()[cell]));
        const begun = harness.digits();

        launchPuzzle("l=en");
        openDaily();
        click("day14");
        click("dailyLevel.beginner");
        compare(item("playDaily").text, "Continue");
        click("playDaily");
        gone("DailyPage");
        compare(harness.digits(), begun);
        playToTheEnd((cell, digit) => {
            app.input.select(cell);
            app.input.write(Number(digit));
        });

        const daily = openDaily();
        verify(harness.find("solvedMark", item("day14")));
        verify(!harness.find("solvedMark", item("day13")));
        compare(daily.level, "beginner");
        compare(figure("streak"), "1 day");
        harness.returnAt(new Date(2027, 0, 16, 0, 1));
        verify(item("day16").marked);
        compare(figure("streak"), "0 days");
        compare(figure("bestStreak"), "1 day");
    }

    function test_theCalendarFollowsTheLanguageAndTheKeys() {
        launchPuzzle("l=ca");
        const daily = openDaily();
        compare(item("monthName").text, "Gener del 2027");
        compare(item("day4").x, 1, "weeks begin on Monday");
        item("day15").forceActiveFocus();
        press(Qt.Key_Up, Qt.Key_Left, Qt.Key_Return);
        verify(item("day7").marked);
        click("previousMonth");
        app.preferences.language = "zh";
        becomes(item("monthName"), "text", "2026年12月");
        click("today");
        verify(item("day15").marked);
    }

    function test_statisticsByLevel() {
        launchWith([result(1, { "elapsedMs": 247000, "hints": ["x-wing", "search"] }), result(2, { "elapsedMs": 1000, "sawSolution": true }), result(3, { "level": "hard", "elapsedMs": 600000 }), result(1, {})]);
        app.preferences.language = "en";
        openPage("StatisticsPage");
        compare(figure("games"), "3");
        click("statisticsLevel.easy");
        compare(["games", "best", "median", "hints"].map(figure), ["2", "4:07", "4:07", "2"]);
        compare(item("chartSummary").text, "Your last game took 4:07.");
        mouseClick(reach("timeChart"), 60, 100);
        verify(item("pointedTime").text.startsWith("4:07 on "));
        verify(!harness.find("need.search"));
        click("statisticsLevel.expert");
        item("noStatistics");
        click("played.easy");
        click("need.x-wing");
        compare(item("LessonPage").technique, "x-wing");
    }

    function test_progressShowsStreaksAndFinishedGames() {
        launchWith(manyResults(14));
        app.preferences.language = "en";
        openPage("ProgressPlace");
        compare(["streak", "bestStreak", "days"].map(figure), ["9 days", "9 days", "13"]);
        compare([item("finished").count, item("tile0").heading, item("tile0").status], [3, "Daily · Medium", "Play again"]);
        click("finished.all");
        item("FinishedPage");
        compare(item("puzzles").count, 14);
        click("open1");
        item("board");
        compare(harness.digits(), puzzle.slice(0, 12) + "0" + puzzle.slice(13));
    }

    function test_aGameThatWasJustFinishedLeadsToItsReview() {
        launch("i=78&l=en");
        playToTheEnd((cell, digit) => {
            app.input.select(cell);
            app.input.write(Number(digit));
        });
        openPage("ProgressPlace");
        compare(item("tile0").status, "See how it went");
        click("open0");
        item("DebriefPage");
        press(Qt.Key_Escape);
        item("ProgressPlace");
    }

    function test_dataMovesToAnotherDevice() {
        launchWith(manyResults(3));
        openPage("BackupPage");
        clickAndChoose("exportData", harness.fileUrl("backup.json"));
        verify(!item("backupOutcome").failed);
        const backup = harness.readFile("backup.json");

        harness.reset();
        launchPuzzle("l=en");
        openPage("StatisticsPage");
        item("noStatistics");
        verifyFits("statistics-empty");
        openPage("BackupPage");
        clickAndChoose("importData", harness.writeFile("short.json", backup.slice(0, -20)));
        compare(item("backupOutcome").text, "This backup is damaged or cut short.\nNothing was imported.");
        clickAndChoose("importData", harness.writeFile("backup.json", backup));
        eventually(() => item("backupOutcome").text === "Added 3 finished games.");
        verify(harness.requests().includes("announce:Added 3 finished games."));
        click("back");
        compare(figure("games"), "3");
        openPage("BackupPage");

        clickAndChoose("exportData", harness.fileUrl("missing/backup.json"));
        verify(item("backupOutcome").failed);
        app.preferences.autosave = false;
        clickAndChoose("importData", harness.fileUrl("backup.json"));
        verify(item("backupOutcome").text.includes("Autosave"));
    }

    function test_anImportShowsItsProgress() {
        launchPuzzle();
        app.game.fillNotes();
        openPage("BackupPage");
        clickAndChoose("exportData", harness.fileUrl("backup.json"));
        item("backupOutcome");
        const backup = JSON.parse(harness.readFile("backup.json"));
        backup.games = Array.from({ "length": 50 }, (_, i) => ({ "id": String(i), "save": backup.games[0].save }));

        harness.reset();
        launch("l=en");
        openPage("BackupPage");
        const line = harness.findObject("importProgress");
        const shown = [];
        line.valueChanged.connect(() => shown.push(line.value));
        line.visibleChanged.connect(() => shown.push(line.visible));
        clickAndChoose("importData", harness.writeFile("backup.json", JSON.stringify(backup)));
        compare(item("backupOutcome").text, "Added 50 games in progress.");
        compare(shown.filter(each => each !== 1), [true, 0.5, false]);
    }

    // Without settle(), which arranges more than a real frame does.
    function test_rowsOfChipsArrangeThemselves() {
        launchWith(manyResults(1));
        for (const [page, chip] of [["DailyPage", "dailyLevel.hard"], ["StatisticsPage", "statisticsLevel.hard"], ["PrintPage", "printWhat.book"], ["PrintPage", "savePdf"]]) {
            app.showPage(page, {});
            eventually(() => item(chip).x > 0 && item(chip).width > 0, chip);
        }
    }

    function test_dailyFits() {
        launchWith(manyResults(20));
        openDaily();
        verifyFitsEverywhere("daily");
    }

    function test_statisticsFit() {
        launchWith(manyResults(45));
        openPage("StatisticsPage");
        verifyFitsEverywhere("statistics");
    }
}

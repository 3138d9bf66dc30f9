import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "Setter"

    function start(size, phone) {
        launchPuzzle("l=en", phone);
        resize(phone ? 390 : 1280, phone ? 844 : 800);
        openPage("EditorPage");
        click("setterTools");
        if (size !== 9)
            switchOn("size." + size);
    }

    function switchOn(...names) {
        click("draftKind");
        for (const name of names)
            click(name);
        click("kindChosen");
        gone("kindChosen");
    }

    function fromMenu(name) {
        click("draftMenu");
        click("menu." + name);
        gone("editorMenu");
    }

    function take(tool) {
        settle();
        if (harness.find("tool." + tool)) {
            click("tool." + tool);
        } else {
            click("moreTools");
            click("allTools." + tool);
            gone("toRules");
        }
        settle();
    }

    function type(text) {
        for (const character of text)
            keyClick(character);
    }

    // Rows and columns count from 1, and may have fractions. The margin is at 0.
    function at([row, column]) {
        const board = item("board");
        return [board, board.grid.x + (column - 0.5) * board.cellWidth, board.grid.y + (row - 0.5) * board.cellHeight];
    }

    function stroke(...places) {
        mousePress(...at(places[0]));
        for (const place of places.slice(1))
            mouseMove(...at(place));
        mouseRelease(...at(places[places.length - 1]));
    }

    function swipe(...places) {
        const touch = touchEvent(item("board"));
        touch.press(0, ...at(places[0])).commit();
        for (const place of places.slice(1)) {
            touch.move(0, ...at(place)).commit();
            awaitFrame();
        }
        touch.release(0, ...at(places[places.length - 1])).commit();
    }

    function clues() {
        return lists().map(clue => (clue.name + ": " + clue.detail).replace(/r(\d+)c(\d+),?/g, "$1$2"));
    }

    function lists() {
        return Array.from(createTemporaryObject(listing, null, { "editor": item("board").editor }).clues);
    }

    function notes(cell) {
        return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(digit => item("cell" + cell).notes >> digit - 1 & 1).join("");
    }

    Component {
        id: listing

        EditorLists {}
    }

    function test_linesAreDraggedShortenedAndBranched() {
        start(9);
        take("thermometer");
        // The diagonal step wanders into a corner cell.
        stroke([1, 1], [1, 2], [1.4, 2.65], [2, 3], [2, 6], [2, 4]);
        compare(clues(), ["Thermometer: 11 12 23 24"]);
        stroke([2, 3], [3, 3]);
        stroke([2, 4], [1, 5]);
        compare(clues(), ["Thermometer: 11 12 23 33", "Thermometer: 11 12 23 24 15"]);
        click("undoDraft");
        click("undoDraft");
        compare(clues(), ["Thermometer: 11 12 23 24"]);
        click("redoDraft");
        stroke([3, 3], [2, 3]);
        compare(clues(), ["Thermometer: 11 12 23 24"]);
        verify(!item("redoDraft").enabled);
        take("arrow");
        stroke([5, 5], [7, 7]);
        stroke([5, 5], [5, 3]);
        take("whispers");
        stroke([8, 1], [8, 2], [9, 2], [9, 1], [8, 1]);
        take("renban");
        stroke([1, 9], [2, 9]);
        stroke([1, 9], [1, 8]);
        compare(clues().slice(1), ["Arrow: 55 66 77", "Arrow: 55 54 53", "Whisper line: 81 82 92 91 81", "Renban line: 29 19 18"]);
        becomes(item("verdict"), "title", "More than 10,000 solutions");
        eventually(() => notes(0) === "123456");
        harness.screenshot("setter-lines");
        mouseClick(...at([6, 6]), Qt.RightButton);
        take("eraser");
        stroke([1, 8.5]);
        compare(clues().slice(1), ["Arrow: 55 54 53", "Whisper line: 81 82 92 91 81"]);
    }

    function test_marksAndMarginsByTouch() {
        start(9, true);
        awaitFrame();
        harness.screenshot("setter-empty");
        take("white");
        swipe([1, 1], [1, 2], [2, 2]);
        take("black");
        swipe([1, 1.45]);
        take("x");
        swipe([4.55, 4]);
        swipe([6, 6.5]);
        swipe([6, 6.5]);
        take("v");
        swipe([9, 8], [9, 9]);
        compare(clues(), ["White dot: 12 22", "Black dot: 11 12", "X: 44 54", "V: 98 99"]);
        harness.screenshot("setter-dots");
        take("odd");
        swipe([7, 1], [7, 2]);
        take("even");
        swipe([7, 2]);
        take("sandwich");
        harness.screenshot("setter-margin");
        swipe([3, 0]);
        tap("zero");
        swipe([10, 5]);
        tap("key1");
        tap("key2");
        take("littlekiller");
        swipe([0, 6]);
        swipe([0, 6]);
        tap("key2");
        compare(item("verdict").title, "Type the rest of the sum");
        tap("key5");
        swipe([6, 10], [7, 9]);
        type("14");
        compare(clues().slice(4), ["Odd cell: 71", "Even cell: 72", "Sandwich 0: From 31 to 39", "Sandwich 12: From 95 to 15", "Little killer 25: From 15 to 51", "Little killer 14: From 79 to 97"]);
        eventually(() => item("verdict").text.startsWith("Each small digit"));
        verifyFitsOnce("setter-mixture");
    }

    function test_aFingerDrawsWhereThePageScrolls() {
        start(9, true);
        resize(360, 560);
        take("thermometer");
        swipe([8, 5]);
        swipe([8, 5], [7.7, 5], [7, 5], [6, 5], [5, 4]);
        compare(clues(), ["Thermometer: 85 75 65 54"]);
    }

    function test_arrowsAndOkDrawEverything() {
        start(6);
        take("thermometer");
        press(Qt.Key_Select, Qt.Key_Right, Qt.Key_Down, Qt.Key_Select, Qt.Key_Right, Qt.Key_Select, Qt.Key_Select, Qt.Key_Down);
        verify(harness.requests().includes("announce:Thermometer\nr1c1, r2c2, r2c3"));
        take("renban");
        keyClick(Qt.Key_Right, Qt.ShiftModifier);
        take("x");
        press(Qt.Key_Select, Qt.Key_Down, Qt.Key_Select);
        take("odd");
        press(Qt.Key_Down, Qt.Key_Select);
        take("sandwich");
        press("j", Qt.Key_Select, Qt.Key_Select, Qt.Key_Escape);
        gone("picker");
        compare(clues(), ["Thermometer: 11 22 23", "Renban line: 33 34", "X: 34 44", "Odd cell: 54", "Sandwich 5: From 14 to 64"]);
        press(Qt.Key_Delete);
        take("arrow");
        for (const cell of [30, 25, 25])
            item("cell" + cell).Accessible.pressAction();
        compare(clues().slice(4), ["Arrow: 61 52"]);
    }

    function test_findingsFollowTheEdits() {
        start(4);
        take("thermometer");
        stroke([1, 1], [1, 4]);
        becomes(item("verdict"), "title", "12 solutions");
        eventually(() => notes(4) === "34");
        stroke([2, 1], [1, 1]);
        becomes(item("verdict"), "title", "No solution");
        click("undoDraft");
        stroke([4, 1], [2, 1]);
        take("odd");
        stroke([1, 1]);
        take("givens");
        stroke([2, 3]);
        type("1");
        stroke([4, 4]);
        type("3");
        eventually(() => /^Level: .*could go/.test(item("verdict").text.replace("\n", " ")));
        click("draftClues");
        const spare = lists().filter(clue => clue.spare).map(clue => clue.name);
        verify(spare.includes("Odd cell"), spare.join());
        awaitFrame();
        harness.screenshot("setter-spare");
        click("removeClue" + spare.indexOf("Odd cell"));
        verify(!clues().includes("Odd cell: 11"));
        becomes(item("verdict"), "title", "One solution");
        verifyFits("setter-clues");
    }

    function test_draftsAreNamedKeptDeletedAndBroughtBack() {
        start(9);
        switchOn("rule.antiknight", "rule.windoku");
        fromMenu("names");
        becomes(item("draftTitle.input"), "activeFocus", true);
        type("<b>a/b:c");
        keyClick(Qt.Key_Return);
        type("ada");
        keyClick(Qt.Key_Return);
        type("no knights");
        verifyFits("setter-names");
        click("namesChosen");
        gone("namesChosen");
        becomes(item("verdict").verdict, "kind", EditorVerdict.SeveralSolutions);
        click("shareDraft");
        verify(item("shareWarning").title.includes("several solutions"));
        eventually(() => item("link").text.startsWith("https"));
        verifyFits("share-draft");
        click("backToDraft");
        fromMenu("drafts");
        click("newDraft");
        gone("DraftsPage");
        take("arrow");
        stroke([1, 1], [3, 3]);
        stroke([5, 5], [5, 6]);
        click("undoDraft");

        launch("l=en");
        resize(1280, 800);
        openPage("EditorPage");
        click("redoDraft");
        compare(clues(), ["Arrow: 11 22 33", "Arrow: 55 56"]);
        fromMenu("drafts");
        compare(item("tile1").heading, "<b>a/b:c");
        click("delete1");
        gone("tile1");
        compare(harness.readFile("data/draft.ini"), "");
        harness.screenshot("setter-deleted");
        click("restoreDraft");
        click("open0");
        gone("DraftsPage");
        compare(item("EditorPage").title, "<b>a/b:c");
        compare(clues().length, 7);
        compare(item("board").editor.prose, "no knights");
        verify(clues().includes("Author: ada"));
        click("undoDraft");
        compare(item("EditorPage").title, "Set a puzzle");
        fromMenu("drafts");
        verifyFitsOnce("setter-drafts");
    }

    function test_aSharedLinkReadsBackAsTheSamePuzzle() {
        start(9);
        fromMenu("drafts");
        click("draftFromGame");
        gone("DraftsPage");
        const strokes = [["thermometer", [1, 2], [1, 5]], ["thermometer", [1, 3], [2, 2]], ["arrow", [2, 5], [3, 4], [3, 6]], ["whispers", [5, 8], [5, 9], [6, 9]], ["renban", [8, 2], [8, 3], [7, 2]], ["white", [9, 1.5]], ["black", [5, 1.5]], ["x", [3.5, 4]], ["v", [4, 8.5]], ["odd", [1, 1]], ["even", [2, 1]]];
        for (const [tool, ...places] of strokes) {
            take(tool);
            stroke(...places);
        }
        for (const [tool, sum, ...places] of [["sandwich", "0", [1, 0]], ["littlekiller", "9", [0, 7], [1, 8]], ["cages", "8", [9, 7], [9, 8]]]) {
            take(tool);
            stroke(...places);
            type(sum);
        }
        const editor = item("board").editor;
        editor.setNames("Rain & <shine>", "Ada", "");
        eventually(() => item("verdict").text.includes("could go"));
        awaitFrame();
        harness.screenshot("setter-every-kind");
        const drawn = editor.puzzle();
        click("playDraft");
        gone("EditorPage");
        compare(app.game.title, "Rain & <shine>");
        openPage("EditorPage");
        compare(item("board").editor.puzzle(), drawn);
        click("shareDraft");
        eventually(() => item("link").text.startsWith("https://sudokupad.app/"));
        click("copyLink");
        const link = harness.clipboard();
        verify(link.startsWith("https://sudokupad.app/fpuzzles"), link);

        harness.reset();
        start(9);
        app.platform.receive(link);
        gone("EditorPage");
        openPage("EditorPage");
        fromMenu("drafts");
        click("draftFromGame");
        gone("DraftsPage");
        compare(item("EditorPage").title, "Rain & <shine>");
        // A link also carries the solution, and the rules in words.
        for (const name of ["The stored solution", "The setter’s rules"]) {
            const added = createTemporaryObject(listing, null, { "editor": item("board").editor });
            added.remove(Array.from(added.clues).findIndex(clue => clue.name === name));
        }
        compare(item("board").editor.puzzle(), drawn);
    }

    function test_sheetsFit() {
        start(9, true);
        app.preferences.theme = "dark";
        take("whispers");
        stroke([1, 1], [3, 3]);
        for (const [language, percent, width, height] of [["ca", 100, 390, 844], ["es", 200, 360, 640], ["zh", 100, 200, 180]]) {
            app.preferences.language = language;
            app.preferences.textPercent = percent;
            resize(width, height);
            verifyFits("setter-page");
            for (const way of [["draftMenu"], ["draftMenu", "menu.rules"], ["draftMenu", "menu.names"], ["moreTools"], ["draftClues"]]) {
                way.forEach(name => click(name));
                awaitFrame();
                verifyFits("setter-" + way[way.length - 1]);
                press(Qt.Key_Escape);
                eventually(() => !explorer.hasPopup(harness.window));
            }
        }
    }
}

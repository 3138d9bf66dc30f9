import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "Variants"

    // Its top left cage is 9 in three cells, and the second one 15 in two.
    readonly property string killer: "variant=killer:" + "0".repeat(81) + ":aaabb" + "0".repeat(76) + ":9-15"
    readonly property string large: "variant=G" + "0".repeat(255)

    readonly property string empty6: "0".repeat(36)
    // A sandwich of 5 left of the second row, a white dot between the first two cells, and a renban in the last row.
    readonly property string modern: "variant=antiknight-renban-difference-sandwich:" + empty6 + ":61626364:1112_1:212223242526_5"
    readonly property string unread: "variant=odd-author-prose-unread:" + empty6 + ":11:.Ann:..3Cb.3EOdd.3C.2Fb.3E" + "_means_prime".repeat(200) + ":.fog"

    // `across` and `down` are measured in cells.
    function pressBoard(across, down) {
        const board = item("board");
        mouseClick(board, board.grid.x + across * board.cellWidth, board.grid.y + down * board.cellHeight);
    }

    function deal(variant, size, level) {
        openPage("NewGamePage");
        click("variant." + variant);
        click("size." + size);
        click("level." + level);
        click("startGame");
        eventually(() => app.game.kindName.includes(size + "×" + size) && !app.dealer.busy);
        settle();
    }

    function inkOf(text, board) {
        inkMetrics.font = text.font;
        const ink = inkMetrics.tightBoundingRect(text.text);
        const left = text.horizontalAlignment === Text.AlignHCenter ? (text.width - text.contentWidth) / 2 : 0;
        return text.mapToItem(board, left + ink.x, text.baselineOffset + ink.y, ink.width, ink.height);
    }

    function textsIn(parent) {
        return Array.from(parent.children).filter(child => child.visible).reduce((texts, child) => texts.concat(child instanceof Text && child.text !== "" ? [child] : textsIn(child)), []);
    }

    function test_eachKindIsDealtPlayedAndCounted_data() {
        return [["classic", 4], ["diagonal", 6], ["jigsaw", 6], ["killer", 6]].map(([variant, size]) => ({ "tag": variant + size, variant, size }));
    }

    function test_eachKindIsDealtPlayedAndCounted(row) {
        launchPuzzle();
        deal(row.variant, row.size, "beginner");
        const dealt = harness.digits();
        compare(dealt.length, row.size * row.size);
        click("cell" + dealt.indexOf("0"));
        click("key1");
        const played = harness.digits();
        launch();
        compare(harness.digits(), played);
        app.game.undo();
        playToTheEnd((cell, digit) => {
            app.input.select(cell);
            keyClick(digit);
        });
        item("winCard");
        const statistics = openPage("StatisticsPage").statistics;
        becomes(statistics, "games", 1);
        compare(statistics.board, row.variant + "-" + row.size);
        verify(item("statisticsBoard").visible);
    }

    function test_onlyLevelsThatTheBoardReachesAreOffered() {
        launchPuzzle();
        openPage("NewGamePage");
        click("variant.killer");
        click("level.hard");
        verify(!item("level.any").enabled && !harness.find("clues"));
        click("variant.classic");
        click("size.4");
        verify(!item("level.hard").enabled);
        verify(item("level." + app.dealer.level).marked);
        click("size.9");
        click("exactChoices");
        verify(item("level.any").marked && item("clues").visible);
    }

    function test_aSmallerBoardReplacesOneThatIsInUse() {
        launch(killer);
        app.input.select(80);
        app.review.toggleSolution();
        becomes(app.review, "outcome", ReviewModel.ShowingSolution);
        deal("classic", 4, "beginner");
        compare(item("board").cells.cursor, 0);
        compare(app.review.outcome, ReviewModel.Closed);
    }

    function test_aLinkForCluesDealsTheClassicBoard() {
        launchPuzzle();
        deal("classic", 4, "beginner");
        launch("i=40");
        eventually(() => harness.digits().length === 81 && app.game.clueCount === 40);
    }

    function test_lettersAreDigitsOnLargeBoardsOnly() {
        launch(large);
        click("cell1");
        press("a", Qt.Key_Right, "F", Qt.Key_Right);
        keyClick(Qt.Key_C, Qt.AltModifier);
        compare(harness.digits().slice(0, 4), "GAF0");
        compare(item("cell3").notes, 1 << 11);
        compare(item("cell3").description, "Row 1, column 4. Empty. Notes: C.");
        click("key16");
        compare(item("statusText").text, "Row 1 already has the digit G.");
        keyClick(Qt.Key_A, Qt.ControlModifier | Qt.ShiftModifier);
        compare(item("cell255").notes, 0xFFFF);
        launchPuzzle();
        click("cell2");
        press("a");
        compare(item("cell2").notes, 0b1011);
    }

    function test_theLensZoomsPansAndFollowsTheCursor() {
        launch(large, true);
        resize(390, 844);
        const board = item("board");
        const whole = board.cellSide;
        click("zoom");
        compare(board.cellSide, 2 * whole);
        mouseDrag(board.parent, 300, 300, -120, -90);
        verify(board.x < -90 && board.y < -60);
        compare(board.cells.cursor, 0);
        mouseClick(board, 7.5 * board.cellWidth, 6.5 * board.cellHeight);
        compare(board.cells.cursor, 6 * 16 + 7);
        app.input.select(255);
        compare(board.x + board.width, board.parent.width);
        press("z");
        compare(board.cellSide, whole);
        launchPuzzle();
        verify(!harness.find("zoom"));
    }

    function test_theSelectedCageShowsItsCombinations() {
        launch(killer);
        compare(item("cageText").text, "9 in 3 cells:");
        compare(Array.from(item("cageSums").combinations), ["1+2+6", "1+3+5", "2+3+4"]);
        compare(item("cell0").description, "Row 1, column 1. Empty. Cage 1: 3 cells with the sum 9.");
        press("6");
        compare(Array.from(item("cageSums").combinations), ["1+2+6"]);
        click("cell3");
        compare(Array.from(item("cageSums").combinations), ["7+8"]);
        verify(item("key5").discouraged && !item("key7").discouraged);
        press("5");
        compare(item("statusText").text, "With the digit 5, this cage cannot add up to 15.");
        verify(item("cell3").clash);
        click("cell40");
        gone("cageSums");
    }

    function test_regionsAreTintedAndCagesOnRequest() {
        const tint = cell => String(item("tint" + cell).color);
        launch("variant=jigsaw:2401000440001042:1222123311434443");
        compare(tint(0), tint(4));
        compare(new Set([0, 1, 6, 10].map(tint)).size, 4);
        launch(killer);
        verify(!harness.find("tint0"));
        app.preferences.tintCages = true;
        verify(tint(0) === tint(2) && tint(2) !== tint(3));
        compare(item("tint40").color.a, 0);
    }

    function test_sumsNeverTouchDigitsOrNotes() {
        launch(killer);
        const board = item("board");
        const verifyApart = () => {
            for (const [width, height] of [[360, 640], [390, 844], [844, 390], [1280, 800]]) {
                resize(width, height);
                const layer = item("ornaments");
                const within = layer.inset + 2;
                const cell = board.cellRect(3);
                const sum = explorer.paintedIn(layer, Qt.rect(cell.x + within, cell.y + within, cell.width / 2, cell.height / 2));
                verify(sum.height > 1);
                const others = textsIn(item("cell3")).map(text => inkOf(text, board));
                verify(others.length > 0);
                for (const other of others)
                    verify(other.top >= sum.bottom + 1, `${other} under ${sum} at ${width}`);
            }
        };
        app.input.select(3);
        app.game.fillNotes();
        compare(item("cell3").notes, 0b111100000);
        app.input.writeAs(1, InputModel.Notes);
        verifyApart();
        app.preferences.solverTools = true;
        for (const digit of [1, 2, 3, 4, 5])
            app.input.writeAs(digit, InputModel.CornerNotes);
        verifyApart();
        app.input.write(8);
        verifyApart();
    }

    function test_aSharedKillerOpensAgainAndOnlyFittingFormatsAreOffered() {
        launch(killer);
        press("6");
        openPage("SharePage");
        click("content.progress");
        verify(!harness.find("target.web") && !harness.find("format.sdk") && harness.find("format.csv"));
        const link = item("link").text;
        harness.reset();
        launch(link);
        compare(harness.digits()[0], "6");
        compare(explorer.captions(item("board").cells), ["0:9", "3:15"]);
    }

    function test_aMixedBoardStatesAllItsRules() {
        launch("variant=diagonal-killer:" + "0".repeat(81) + ":aaabb" + "0".repeat(76) + ":9-15");
        compare(app.game.rule, "The two diagonals also hold each digit once. The digits in a dashed cage add up to its sum, and never repeat.");
    }

    function test_aThermometerIsDrawnHelpedHintedAndKept() {
        launch("variant=thermometer-even:" + "0".repeat(16) + ":112233:44");
        const board = item("board");
        verify(explorer.paintedIn(item("underlay"), board.cellRect(0)).width > 0.7 * board.cellWidth);
        compare(explorer.paintedIn(item("underlay"), board.cellRect(3)).width, 0);
        compare(item("cell5").description, "Row 2, column 2. Empty. Thermometer 1: cell 2 of 3, counting from the bulb. It goes on to row 3, column 3.");
        click("cell5");
        press("2");
        compare(item("rule0").text, "Thermometer: Digits rise from the bulb.");
        press("1");
        verify(item("cell5").clash);
        compare(item("statusText").text, "With the digit 1 here, this thermometer cannot rise all the way.");
        click("cell15");
        press("3");
        compare(item("statusText").text, "A square takes an even digit, which 3 is not.");

        openPage("SharePage");
        click("content.progress");
        const link = item("link").text;
        harness.reset();
        launch(link);
        compare(app.game.kindName, "Mixed 4×4");
        verify(item("cell5").clash && item("cell15").clash);
    }

    function test_anOutsideClueTakesRoomOnlyOnItsSideAndIsNamedWhenPressed() {
        launch(modern);
        resize(390, 844);
        const board = item("board");
        verify(board.grid.x > 0.6 * board.cellWidth);
        fuzzyCompare(board.grid.right, board.width, 1);
        verify(explorer.paintedIn(item("ornaments"), Qt.rect(0, board.cellRect(6).y, board.grid.x, board.cellHeight)).height > 5);
        pressBoard(5.5, 4.5);
        compare(board.cells.cursor, 29);
        verify(!item("rule0").here);
        pressBoard(-0.4, 1.5);
        compare(item("rule0").text, "Sandwich: The digits between the 1 and the 6 add up to 5.");
        compare(board.cells.cursor, 29);
        verify(item("pointed6") && item("pointed11"));

        // A press on a dot still selects the cell under it.
        pressBoard(1.05, 0.5);
        compare(board.cells.cursor, 1);
        compare(item("rule0").text, "White dot: The two digits differ by 1.");
        press(Qt.Key_Down);
        compare(item("rule0").text, "Sandwich: The digits between the 1 and the 6 add up to 5.");
        gone("pointed0");
    }

    function test_aWarningNamesItsRule() {
        launch(modern);
        const warningAfter = (...entries) => {
            for (const [cell, digit] of entries) {
                app.input.select(cell);
                app.input.write(digit);
            }
            const warning = item("statusText").text;
            app.game.restart();
            return warning;
        };
        compare(warningAfter([14, 3], [22, 3]), "The digit 3 is already a knight’s move away.");
        compare(warningAfter([30, 1], [31, 6]), "With the digit 6 here, this renban line cannot hold consecutive digits.");
        compare(warningAfter([0, 1], [1, 4]), "With the digit 4 here, the digits at this white dot cannot differ by 1.");
        compare(warningAfter([6, 1], [7, 6]), "With the digit 6 here, this sandwich cannot add up to 5.");
    }

    function test_allTheRulesAreOneTapAwayAndTheGameResumes() {
        launch(modern);
        press("2");
        launch();
        compare(harness.digits()[0], "2");
        compare(item("idle.rules").text, "All 5");
        click("idle.rules");
        compare(item("fullRule0").text, "Cells a knight’s move apart hold different digits.");
        compare(item("fullRule4").text, "Every row, column and box holds each digit once.");
        resize(200, 180);
        verifyFits("rules");
        press(Qt.Key_Escape);
        gone("fullRule0");
    }

    function test_unreadRulesAreLeftToTheSettersWords() {
        launch(unread);
        verify(item("rulesCaveat").text.includes("cannot be checked"));
        verify(!harness.find("rule0"));
        resize(390, 844);
        verifyFits("unread");
        press("I");
        compare(item("rulesAuthor").text, "By Ann");
        verify(item("rulesUnread").text.endsWith("Not read: fog."));
        verify(item("sheetProse").text.startsWith("<b>Odd</b> means prime"));
        compare(item("sheetProse").textFormat, Text.PlainText);
        verify(!harness.find("fullRule0"));
    }

    function test_aDealtKillersOwnLinkResumesIt() {
        launchPuzzle();
        deal("killer", 6, "medium");
        press("1");
        openPage("SharePage");
        launch(item("link").text);
        compare(harness.digits()[0], "1");
    }

    function test_fits_data() {
        return [{ "tag": "killer", "link": killer }, { "tag": "large", "link": large }, { "tag": "modern", "link": modern }];
    }

    function test_fits(row) {
        launch(row.link);
        verifyFitsOnce(row.tag);
    }

    FontMetrics {
        id: inkMetrics
    }
}

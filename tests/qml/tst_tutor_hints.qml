import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "TutorHints"

    readonly property string chainPuzzle: "300080900000201370005006000000400038800000002420000050000009000980000507572000090"

    function cellsWith(test) {
        return Array.from({ length: 81 }, (_, index) => item("cell" + index)).filter(test);
    }

    // Takes hints until one is a chain of several links, and leaves that one explained.
    function reachChain() {
        const hints = harness.findObject("hints");
        const arrival = createTemporaryObject(spy, this, { target: hints.explanation, signalName: "changed" });
        for (let taken = 0; taken < 200; ++taken) {
            hints.advance();
            arrival.clear();
            arrival.wait(harness.patience);
            hints.advance();
            if (hints.explanation.linkCount >= 7)
                return hints.explanation;
            hints.advance();
        }
        fail("The puzzle needs no chain");
    }

    function test_threePressesShowWhereThenWhyThenApplyAsOneUndo() {
        launchPuzzle();
        verify(!harness.find("explanationLayer"));
        click("hint");
        const card = item("hintCard");
        becomes(card.explanation, "stage", Explanation.Where);
        compare(card.text, "Look at the outlined box: one digit has only one place left there.");
        const button = () => item("hintNext").mapToItem(null, Qt.rect(0, 0, item("hintNext").width, item("hintNext").height));
        compare(cellsWith(cell => cell.placedNotes !== 0).length, 0);
        verifyFits("hint-where");
        const place = JSON.stringify(button());

        press("h");
        verify(card.reasoning);
        const [target] = cellsWith(cell => cell.placedNotes !== 0);
        const digit = Number(harness.solution()[target.index]);
        compare(target.placedNotes, 1 << (digit - 1));
        eventually(() => harness.requests().includes("announce:" + card.title + "\n" + card.spokenText));
        compare(card.text, "These two 8s leave the outlined box just one place for its 8: the yellow cell.");
        verify(item("ring20") && item("ring39"));
        verifyFits("hint-why");
        compare(item("hintNext").text, "Write the 8");
        compare(JSON.stringify(button()), place);

        click("hintNext");
        gone("hintCard");
        compare(target.digit, digit);
        compare(app.game.hintCount, 1);
        press("u");
        compare(harness.digits(), puzzle);
    }

    function test_theButtonSaysWhetherItRemovesNotesOrWritesThem() {
        launch("n=" + chainPuzzle);
        const hints = harness.findObject("hints");
        const explain = () => {
            press("h", "h");
            becomes(hints.explanation, "stage", Explanation.Why);
            return item("hintNext").text;
        };
        hints.placeSingles();
        becomes(app.game, "hintCount", 1);
        while (explain().startsWith("Write the"))
            press("h");
        compare(item("hintNext").text, "Note the rest");
        press(Qt.Key_Escape, "a");
        verify(/^Remove \d+ notes?$/.test(explain()));
    }

    function test_arrowsAndOkAloneTakeAHint() {
        launchPuzzle();
        press("m");
        item("menu.hint").forceActiveFocus(Qt.TabFocusReason);
        press(Qt.Key_Return);
        eventually(() => focusedName() === "hintNext" && item("hintCard").explanation.stage === Explanation.Where);
        press(Qt.Key_Return, Qt.Key_Return);
        verify(harness.digits() !== puzzle);
        eventually(() => item("board").activeFocus);
    }

    function test_aMistakeOffersToRewind() {
        launchPuzzle("d=1");
        press("h");
        becomes(item("hintCard"), "title", "Wrong digit");
        press(Qt.Key_Escape);
        gone("hintCard");
        click("cell2");
        press("4");
        click("cell3");
        press("2", "h");
        click("hintRewind");
        compare(harness.digits(), "534" + puzzle.slice(3));
    }

    function test_aChainIsDrawnAndReadLinkByLinkBesideTheBoard() {
        launch("n=" + chainPuzzle, true);
        resize(360, 640);
        const explanation = reachChain();
        const arrows = item("chainArrows");
        const count = path => path.split("M").length - 1;
        eventually(() => arrows.paths.current !== undefined);
        compare(count(arrows.paths.current[0].heads), explanation.linkCount);
        compare(count(arrows.paths.current[0].strong), count(arrows.paths.current[0].weak) + 1);
        settle();
        const board = item("board");
        verify(item("hintCard").mapToItem(board, 0, 0).y >= board.height);

        const place = item("nextLink").mapToItem(null, 0, 0).y;
        const sentences = new Set([item("messageText").text]);
        for (let link = 1; link <= explanation.linkCount; ++link) {
            tap("nextLink");
            sentences.add(item("messageText").text);
            eventually(() => arrows.paths.earlier !== undefined && count(arrows.paths.earlier[0]?.heads ?? "") === link - 1);
            compare(item("nextLink").mapToItem(null, 0, 0).y, place);
        }
        compare(sentences.size, explanation.linkCount + 1);
        verifyFits("hint-link");
        tap("nextLink");
        compare(explanation.link, 0);
        verifyFitsEverywhere("hint-chain");
    }

    function test_checkSolveAndHintSayThatTheyWorkAndCanBeCancelled() {
        launchPuzzle();
        app.platform.receive(harness.sample("slow/killer_16.txt"));
        becomes(app.view.cells, "size", 16);
        for (const keys of ["Ctrl+Shift+C", "Ctrl+Shift+L"]) {
            item("board");
            keySequence(keys);
            if (keys.endsWith("L"))
                click("reveal.solve");
            item("workingCard");
            verifyFits("working");
            click("cancelReview");
            gone("workingCard");
        }
        press("h");
        compare(item("hintCard").title, "Thinking…");
        // An impatient press must not cancel it.
        click("hintNext");
        compare(item("hintCard").title, "Thinking…");
        click("hintCancel");
        gone("hintCard");
        harness.holdJobs();
        harness.findObject("hints").solveUpTo(5);
        verify(item("hintCancel") && !harness.find("hintNext"), "Many steps leave nothing to explain");
        click("hintCancel");
        harness.releaseJobs();
        // This would never return if any of them went on.
        harness.finishJobs();
        verify(item("statusText").text.includes("you can play it"));
    }

    function test_aWalkthroughStartsFromTheMarksOrFromTheGivens() {
        launchPuzzle("d=46");
        const walkthrough = openPage("WalkthroughPage").walkthrough;
        becomes(item("stepTitle"), "text", "49 steps");
        compare(item("cell2").digit, 4);
        verifyFitsOnce("walkthrough-marks");
        click("toggleStart");
        becomes(walkthrough, "lastIndex", 52);
        compare(item("cell2").digit, 0);
    }

    function test_theLessonOpensAndTheHintWaits() {
        launchPuzzle();
        press("h");
        const title = item("hintLesson") && item("hintCard").title;
        click("hintLesson");
        compare(item("LessonPage").title, title);
        press(Qt.Key_Escape);
        compare(item("hintCard").title, title);
    }

    function test_theLegendIsOneTapFromAHintAndFromTheWalkthrough() {
        launchPuzzle();
        press("h");
        click("showLegend");
        item("LegendPage");
        verifyFitsOnce("legend");
        press(Qt.Key_Escape);
        compare(item("hintCard").explanation.stage, Explanation.Where);
        openPage("WalkthroughPage");
        click("showLegend");
        item("LegendPage");
    }

    function test_colouringsLinksAreSolidAndEachCaseHasItsColourAndLetter() {
        launchPuzzle();
        const strands = technique => {
            const page = openPage("LessonPage", { technique });
            eventually(() => !page.study.busy && harness.find("chainArrows", page)?.paths.current !== undefined);
            const found = Array.from(harness.find("chainArrows", page).children).filter(child => child instanceof ArrowStrand).map(child => ({ ink: String(child.ink), weak: child.drawn.weak, letter: child.drawn.letter, tags: child.drawn.tags.length }));
            press(Qt.Key_Escape);
            gone("LessonPage");
            return found;
        };
        compare(strands("colouring").map(strand => strand.weak), [""]);
        const cases = strands("cell-forcing-chain");
        compare(cases.slice(0, 3).map(strand => strand.letter), ["a", "b", "c"]);
        compare(new Set(cases.slice(0, 3).map(strand => strand.ink)).size, 3);
        verify(cases.every(strand => strand.tags > 0));
    }

    Component {
        id: spy

        SignalSpy {}
    }
}

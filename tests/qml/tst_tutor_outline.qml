import QtQuick
import QtTest
import Nonet

ExerciseTestCase {
    name: "TutorOutline"

    readonly property string nestedPuzzle: "4...3.....2.....8...75..1..7..6..5....5..1..9.4.....2........3.8...4.7....97....6"

    function arrowCount() {
        const arrows = harness.find("chainArrows");
        return (arrows?.paths.current ?? []).reduce((sum, strand) => sum + strand.heads.split("M").length - 1, 0);
    }

    function verifyFitsSizes(label) {
        for (const [width, height] of [[200, 180], [1280, 800], [360, 640]]) {
            resize(width, height);
            verifyFits(label);
        }
    }

    function checkOutline(explanation, name) {
        verify(explanation.lemmaCount > 2);
        compare(arrowCount(), 0);
        verifyFitsSizes(name + "-outline");

        click("lemma2");
        compare(explanation.lemma, 2);
        compare(item("linkCounter").text, "Lemma 2/" + explanation.lemmaCount);
        verify(explanation.linkCount <= 10);
        tryVerify(() => arrowCount() === explanation.linkCount);
        verifyFitsSizes(name + "-lemma");

        click("nextLemma");
        compare(explanation.lemma, 3);
        click("previousLink");
        compare([explanation.lemma, explanation.link], [2, explanation.linkCount]);
        click("allLemmas");
        compare(explanation.lemma, 0);
        tryVerify(() => arrowCount() === 0);
    }

    function test_aWalkthroughOpensOneLemmaAtATime() {
        launchPuzzle();
        const page = open("WalkthroughPage", { puzzle: nestedPuzzle });
        page.walkthrough.goTo(Array.from(page.walkthrough.steps).findIndex(step => step.name === "Nested forcing chain") + 1);
        checkOutline(page.explanation, "walkthrough");

        const sentences = [];
        do {
            page.explanation.stepLink(1);
            sentences.push(page.explanation.spoken);
        } while (page.explanation.lemma > 0)
        verify(sentences.every(sentence => /r\dc\d/.test(sentence) && !/%\d|a pattern in/.test(sentence)));
        verify(sentences.some(sentence => sentence.includes("Suppose for a moment")));
    }

    function test_aGuidedExerciseGivesItsLemmasToRead() {
        launchPuzzle();
        const page = open("PractisePage", { technique: "nested-forcing-chain", guided: true });
        tryVerify(() => page.explanation.lemmaCount > 2, harness.patience);
        verify(item("taskText").text.startsWith("The proof is in the lemmas below."));
        verifyFitsSizes("exercise-outline");
        click("lemma1");
        tryVerify(() => arrowCount() > 0);
        verify(item("taskText").text.startsWith("Lemma 1: Suppose that"));
        verifyFitsSizes("exercise-lemma");
        verify(page.answering);
    }

    function test_aHintDoesSoByKeyboardToo() {
        launch("n=" + nestedPuzzle.replace(/\./g, "0"), true);
        const hints = harness.findObject("hints");
        for (let taken = 0; taken < 100; ++taken) {
            hints.advance();
            tryVerify(() => hints.explanation.stage === Explanation.Where, harness.patience);
            hints.advance();
            if (hints.explanation.technique === "nested-forcing-chain")
                break;
            hints.advance();
        }
        checkOutline(hints.explanation, "hint");
        compare(item("hintCard").height, item("PlayPage").layout.allControls.height);

        item("lemma1").forceActiveFocus(Qt.TabFocusReason);
        press(Qt.Key_Return);
        compare(hints.explanation.lemma, 1);
        press(Qt.Key_Return);
        compare(hints.explanation.lemma, 2);
        verifyFitsOnce("hint-lemma");
    }
}

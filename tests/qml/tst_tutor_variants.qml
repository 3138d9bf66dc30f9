import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "TutorVariants"

    // The first row's cages leave 45 − 38 for its last cell.
    readonly property string killer: "killer:" + "0".repeat(81) + ":aabbccdd" + "0".repeat(73) + ":9-10-10-9"
    // Six letters G leave the first box one place for its own.
    readonly property string large: [[1, 5], [2, 9], [5, 1], [9, 2], [3, 13], [13, 3]].reduce((line, [row, column]) => line.slice(0, row * 16 + column) + "G" + line.slice(row * 16 + column + 1), "0".repeat(256))

    function open(name: string, properties: var): var {
        const page = openPage(name, properties);
        ready(page);
        return page;
    }

    function ready(page: var): void {
        eventually(() => !page.study.busy);
        settle();
    }

    function explainHint(): var {
        click("hint");
        const card = item("hintCard");
        press("h");
        becomes(card, "reasoning", true);
        return card;
    }

    function test_aKillersHintSpellsOutItsSum() {
        launch("variant=" + killer);
        const card = explainHint();
        compare(card.title, "Innie");
        verify(card.text.includes("9 + 10 + 10 + 9 = 38"), card.text);
        compare(item("cell7").shade, Shade.Band);
        compare(item("cell8").placedNotes, 1 << 6);
        verifyFitsOnce("killer-hint");
        press("h");
        compare(item("cell8").digit, 7);
    }

    function test_anArrowsHintBoundsItsCircle() {
        launch("variant=arrow:.........1.......8..............2...............6..............8.......1.........:11213141-131415-19181716-24233343-394959-48383736-62727374-716151-86877767-91929394-979695-99897969");
        const card = explainHint();
        compare(card.title, "Arrow");
        verify(card.text.includes("is at least 1+2+3 = 6. So the circle is at least 6."), card.text);
        verifyFitsOnce("arrow-hint");
    }

    function test_aLargeBoardsHintSpeaksInLetters() {
        launch("variant=" + large);
        const card = explainHint();
        verify(card.spokenText.endsWith("Write G in row 1, column 1."));
        compare(item("hintNext").text, "Write the G");
        verifyFitsOnce("large-hint");
        press("h");
        compare(item("cell0").digit, 16);
    }

    function test_aKillerLessonLeadsToAnExerciseThatCanBeAnswered() {
        launchPuzzle();
        openPage("LearnPage");
        click("learn.outie");
        const lesson = item("LessonPage");
        ready(lesson);
        verify(lesson.board.outlined);
        verifyFitsOnce("killer-lesson");
        resize(1280, 800);

        const page = open("PractisePage", { technique: "outie" });
        page.explanation.stage = Explanation.Why;
        const target = Array.from({ length: 81 }, (_, index) => harness.find("cell" + index, page.board)).find(cell => cell.placedNotes !== 0);
        const digit = Math.log2(target.placedNotes) + 1;
        page.explanation.stage = Explanation.Hidden;
        settle();
        mouseClick(target);
        press(String(digit));
        ready(page);
        verify(page.practice.correct);
    }

    function test_aLongSumFits() {
        launchPuzzle();
        open("LessonPage", { technique: "innie-outie-difference" });
        verify(item("exampleText").text.includes("stick out into"));
        verifyFitsOnce("difference-lesson");
    }

    function test_theWalkthroughTakesAnyBoard() {
        launchPuzzle();
        const page = open("WalkthroughPage", { puzzle: "killer:" + "0".repeat(16) + ":aabbcdeecdffgghh:3-7-5-5-3-7-7-3" });
        compare(page.board.size, 4);
        verify(page.board.outlined);
        press(Qt.Key_Right);
        compare(item("stepTitle").text, "Unique combination");
        verifyFitsOnce("killer-walkthrough");
    }
}

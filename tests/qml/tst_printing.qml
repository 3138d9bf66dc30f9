import QtQuick
import Nonet

AppTestCase {
    name: "Printing"

    function openPrinting(phone) {
        launchPuzzle("l=en", phone);
        return openPage("PrintPage").printing;
    }

    function saveAs(name) {
        clickAndChoose("savePdf", harness.fileUrl(name));
    }

    function savedPages(name) {
        verify(item("printOutcome").text.endsWith(name));
        return harness.readFile(name).match(/\/Type \/Page\b/g).length;
    }

    function test_theGameIsSavedAndItsSolutionCountsAsSeen() {
        openPrinting();
        eventually(() => item("pagePreview").ready);
        saveAs("game.pdf");
        compare(savedPages("game.pdf"), 1);
        verify(harness.readFile("game.pdf").startsWith("%PDF"));
        verify(!app.game.sawSolution);
        click("printSolutions");
        gone("printOutcome");
        saveAs("game.pdf");
        compare(savedPages("game.pdf"), 2);
        verify(app.game.sawSolution);
    }

    function test_aBookFollowsTheChoices() {
        const printing = openPrinting();
        resize(360, 640);
        click("printWhat.book");
        verifyFits("print-book");
        verify(item("savePdf").mapToItem(null, 0, item("savePdf").height).y <= harness.window.height);
        for (const level of ["medium", "hard", "easy"])
            click("printLevel." + level);
        compare(Array.from(printing.levels), ["easy"]);
        for (let step = 0; step < 3; ++step)
            click("printCount.less");
        click("printPerPage.2");
        click("printPaper.letter");
        click("printTitle.input");
        press("p", "/", "1");
        printing.title += "l·l";
        saveAs("book.pdf");
        compare(savedPages("book.pdf"), 4);
        verify(harness.requests().includes("askForFile:p 1l·l.pdf"));
        verify(/MediaBox \[0 0 612\S* 792/.test(harness.readFile("book.pdf")));
    }

    function test_thePaperIsRemembered() {
        for (const paper of ["letter", "a4"]) {
            openPrinting();
            click("printPaper." + paper);
            compare(openPrinting().paper, paper);
        }
    }

    function test_aBookOfAnotherKindOffersItsOwnLevels() {
        const printing = openPrinting();
        click("printWhat.book");
        click("size.4");
        click("variant.killer");
        verify(!harness.find("printLevel.extreme"));
        verify(Array.from(printing.levels).every(level => harness.find("printLevel." + level)));
        compare(printing.variant, "killer");
        printing.count = 2;
        saveAs("book.pdf");
        compare(savedPages("book.pdf"), 2);
        eventually(() => item("pagePreview").ready);
        verifyFits("print-killer");
        click("size.9");
        click("variant.classic");
        compare(Array.from(printing.levels), ["easy", "medium", "hard"]);
    }

    function test_cancelAndFailureLeaveNoFile() {
        const printing = openPrinting();
        saveAs("missing/game.pdf");
        verify(item("printOutcome").failed);
        verify(item("printOutcome").text.includes("missing/game.pdf"));

        click("printWhat.book");
        printing.count = 500;
        Object.assign(printing, { "size": 16, "variant": "killer" });
        harness.chooseFile(harness.fileUrl("book.pdf"));
        item("savePdf").forceActiveFocus();
        press(Qt.Key_Return);
        compare(focusedName(), "cancelPrinting");
        verifyFits("print-busy");
        press(Qt.Key_Return);
        compare(item("printOutcome").text, "Printing was cancelled.");
        compare(focusedName(), "savePdf");
        compare(harness.readFile("book.pdf"), "");
    }

    function test_desktopsPrintAndPhonesShare() {
        openPrinting();
        verify(!harness.find("sharePdf"));
        click("printOnPaper");
        eventually(() => harness.requests().includes("print"));
        openPrinting(true);
        verify(!harness.find("printOnPaper"));
        click("sharePdf");
        eventually(() => harness.requests().includes("shareFile:application/pdf:sudoku.pdf"));
    }

    function test_fits() {
        openPrinting();
        click("printWhat.book");
        eventually(() => item("pagePreview").ready);
        verifyFitsEverywhere("print");
    }
}

import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "Teaching"

    function launchAdvanced(link) {
        launch(link ?? "l=en&n=" + puzzle);
        app.preferences.solverTools = true;
    }

    function notes(count) {
        return Array.from({ "length": count }, (_, cell) => item("cell" + cell).notes);
    }

    function paste(text) {
        harness.setClipboard(text);
        keySequence(StandardKey.Paste);
    }

    function savedPages(name) {
        clickAndChoose("savePdf", harness.fileUrl(name));
        eventually(() => item("printOutcome").text.includes(name));
        return harness.readFile(name).match(/\/Type \/Page\b/g).length;
    }

    function test_aCasualPlayerSeesNoneOfIt() {
        launchPuzzle("l=en");
        harness.setClipboard("untouched");
        keySequence("Ctrl+C");
        compare(harness.clipboard(), "untouched");
        openPage("NewGamePage");
        verify(!harness.find("byTechnique"));
        openPage("PrintPage");
        click("printWhat.book");
        verify(!harness.find("byTechnique") && !harness.find("printWorksheets"));
    }

    function test_aGameIsDealtByTechniqueUnlessTheBoardCannotHaveIt() {
        launchAdvanced();
        openPage("NewGamePage");
        click("byTechnique");
        verify(!harness.find("level.easy"));
        click("techniqueFamily.xy-wing");
        click("size.4");
        verify(item("techniqueProblem").text.includes("never hard enough"));
        verify(!item("startGame").enabled);
        verifyFitsOnce("new-by-technique");
        app.preferences.language = "en";
        click("size.9");
        gone("techniqueProblem");
        click("startGame");
        becomes(app.game, "title", "XY-wing");
        verify(harness.digits() !== puzzle);
        app.preferences.language = "zh";
        verify(/^XY.*[\u4e00-\u9fff]/.test(app.game.title), app.game.title);
    }

    function test_aDealByTechniqueCanBeCancelled() {
        launchAdvanced();
        openPage("NewGamePage");
        click("byTechnique");
        harness.holdJobs();
        click("startGame");
        click("cancelDeal");
        harness.releaseJobs();
        harness.finishJobs();
        verify(!app.dealer.busy);
        compare(harness.digits(), puzzle);
    }

    function test_worksheetsByTechniqueHaveTheirAnswers() {
        launchAdvanced();
        const printing = openPage("PrintPage").printing;
        click("printWhat.book");
        click("byTechnique");
        click("printWorksheets");
        click("techniqueFamily.cage-last-cell");
        verify(item("techniqueProblem").text.includes("does not apply"));
        verify(!item("savePdf").enabled);
        click("techniqueFamily.xy-wing");
        gone("techniqueProblem");
        printing.count = 4;
        compare(savedPages("wings.pdf"), 3);
        verify(harness.requests().includes("askForFile:XY-wing.pdf"));
        harness.finishJobs();
        verifyFitsOnce("print-worksheets");
    }

    function test_aBookSaysThatItRepeatsPuzzles() {
        launchAdvanced();
        const printing = openPage("PrintPage").printing;
        Object.assign(printing, { "book": true, "size": 4, "technique": "hidden-single", "count": 300, "perPage": 6, "codes": false, "solutions": false });
        compare(savedPages("small.pdf"), 50);
        verify(item("printOutcome").text.includes("in disguise"));
    }

    function test_aWorksheetOfAGameWithAMistakeIsRefused() {
        launchAdvanced("l=en&d=1&n=" + puzzle);
        openPage("PrintPage");
        click("printWorksheets");
        click("savePdf");
        eventually(() => item("printOutcome").text.includes("wrong digit"));
    }

    function test_aCollectionIsPrintedUnderItsTitle() {
        launchAdvanced();
        const lines = [1, 2, 3, 4, 5].map(shift => puzzle.replace(/[1-9]/g, digit => (Number(digit) - 1 + shift) % 9 + 1) + " Day " + shift);
        app.platform.receive(harness.writeFile("The Week.txt", lines.join("\n")));
        click("printCollection");
        eventually(() => item("savePdf").enabled);
        verify(!harness.find("printWhat") && !harness.find("printCount"));
        compare(savedPages("week.pdf"), 3);
        verify(harness.requests().includes("askForFile:The Week.pdf"));
        harness.finishJobs();
        verifyFitsOnce("print-collection");
    }

    function test_theCopiedGridPastesBack() {
        launchAdvanced("l=en&d=4&n=" + puzzle);
        app.game.fillNotes();
        const before = notes(81);
        const digits = harness.digits();
        keySequence("Ctrl+C");
        const grid = harness.clipboard();
        verify(/^\.-+\.-+\.-+\.\n\| 5 +3 +4 +\| 26 /.test(grid), grid);
        verify(item("noticeCard").text.startsWith("Copied"));
        app.game.restart();
        gone("noticeCard");
        paste(grid);
        eventually(() => harness.digits() === digits);
        gone("ImportPage");
        compare(notes(81), before);
        verify(!item("cell2").given);
    }

    function test_aVariantIsCopiedFromTheMenuWithItsRules() {
        const word = "killer:................:aaabccbbdddefgge:9-7-4-6-7-1-6";
        launchAdvanced("l=en&d=2&variant=" + word);
        app.game.fillNotes();
        const before = notes(16);
        resize(360, 640);
        tap("menu");
        tap("menu.copyPosition");
        verify(item("noticeCard").text.includes("first line"));
        verifyFits("copied-variant");
        const grid = harness.clipboard();
        harness.reset();
        launchPuzzle("l=en");
        paste(grid);
        eventually(() => harness.digits() === "2000000000000000");
        gone("ImportPage");
        compare(app.game.kindName, "Killer 4×4");
        compare(notes(16), before);
    }

    function test_aLinkCarriesNotesByChoice() {
        launchPuzzle("l=en&d=4");
        app.game.fillNotes();
        const before = notes(81);
        openPage("SharePage");
        verify(!harness.find("linkNotes"));
        click("content.progress");
        verify(!item("link").text.includes("notes="));
        click("linkNotes");
        const link = item("qrCode").content;
        verify(link.includes("&notes="));
        verifyFitsOnce("share-notes");
        click("target.web");
        verify(!harness.find("linkNotes") && !item("link").text.includes("notes="));

        // The same digits are on the board already, and the notes must arrive all the same.
        harness.reset();
        launchPuzzle("l=en&d=4");
        paste(link);
        eventually(() => item("cell3").notes !== 0);
        gone("ImportPage");
        compare(notes(81), before);
        paste(link.slice(0, -9));
        verify(item("noticeCard").text.includes("cut short"));
    }
}

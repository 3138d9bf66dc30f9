import QtQuick
import QtTest

AppTestCase {
    property Item watchedPage

    name: "Layout"

    function test_theGameFits() {
        launchPuzzle("d=7");
        click("cell2");
        verifyFitsEverywhere("play");
    }

    function test_cardsAndAdvancedToolsFit() {
        launchPuzzle("d=1");
        app.preferences.solverTools = true;
        app.review.solve();
        item("reviewCard");
        verifyFitsEverywhere("review");
        app.review.rewind();
        app.review.solve();
        click("keep");
        verifyFitsEverywhere("win");
    }

    function test_theMenuFits() {
        launchPuzzle();
        click("menu");
        verifyFitsEverywhere("menu");
    }

    function test_aClosedMenuSurvivesLosingToolsAndChangingSize() {
        launchPuzzle();
        app.preferences.solverTools = true;
        press("m");
        item("menu.bookmark");
        press(Qt.Key_Escape);
        app.preferences.solverTools = false;
        awaitFrame();
        app.preferences.textPercent = 125;
        press("m");
        verify(item("menu.check") && !harness.find("menu.bookmark"));
    }

    function test_aPageThatIsLeftIsDestroyed() {
        launchPuzzle();
        watchedPage = openPage("LearnPage");
        click("back");
        eventually(() => watchedPage === null);
    }

    function test_pagesFit_data() {
        return ["NewGamePage", "OptionsPage", "HowToPlayPage", "AboutPage", "PrivacyPage", "LicencesPage", "LicenceTextPage"].map(tag => ({ tag }));
    }

    function test_pagesFit(row) {
        launchPuzzle();
        openPage(row.tag);
        verifyFitsEverywhere(row.tag);
    }

    // Without settle(), which arranges more than a real frame does.
    function test_everyPageArrangesItselfAsItOpens_data() {
        return explorer.pages().filter(page => !["CollectionPage", "DebriefPage", "LessonPage", "PractisePage"].includes(page)).map(tag => ({ tag }));
    }

    function test_everyPageArrangesItselfAsItOpens(row) {
        launchPuzzle();
        for (const [width, height] of [[1080, 740], [390, 844]]) {
            resize(width, height);
            app.showPage(row.tag, {});
            item(row.tag);
            harness.finishJobs();
            for (let frame = 0; frame < 4; ++frame)
                awaitFrame();
            compare(harness.layoutFaults().join("; "), "");
            app.closePage();
        }
    }

    function test_whatAPressMovesOrOpensStaysInSight() {
        const inSight = name => {
            const top = item(name).mapToItem(null, 0, 0).y;
            return top > 0 && top + item(name).height < harness.window.height;
        };
        launchPuzzle("l=en");
        resize(390, 640);
        openPage("NewGamePage");
        click("exactChoices");
        awaitFrame();
        verify(inSight("symmetry"));
        openPage("OptionsPage");
        for (const percent of [200, 100]) {
            click("textPercent." + percent);
            awaitFrame();
            verify(inSight("textPercent." + percent));
        }
    }

    function test_endHomeAndTheWheelScrollAPage() {
        launchPuzzle();
        openPage("HowToPlayPage");
        const last = item("keyRow.copyPosition");
        const bottom = () => last.mapToItem(null, 0, last.height).y;
        verify(bottom() > harness.window.height);
        press(Qt.Key_End);
        verify(bottom() <= harness.window.height);
        press(Qt.Key_Home);
        const atTop = bottom();
        verify(atTop > harness.window.height);
        for (let notch = 0; notch < 5; ++notch)
            mouseWheel(harness.window.contentItem, 500, 300, 0, -120);
        compare(atTop - bottom(), 5 * 72);
    }

    function test_theBoardIsSquareByDefaultAndOnSmallPhones() {
        launchPuzzle();
        const board = item("board");
        for (const [width, height] of [[1080, 740], [360, 640]]) {
            resize(width, height);
            fuzzyCompare(board.width / board.height, 1, 0.03, width + "x" + height);
        }
    }

    function test_aspectStretchesOrKeepsSquare() {
        launchPuzzle();
        resize(1600, 700);
        const board = item("board");
        verify(board.width > board.height * 1.3);
        app.preferences.aspect = "proportional";
        compare(board.width, board.height);
    }
}

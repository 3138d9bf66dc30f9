import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "ModernDeals"

    function test_aModernVariantIsChosenDealtAndOfferedAgain() {
        launchHome();
        verify(!harness.find("dealChosen"));
        click("moreChoices");
        click("level.medium");
        click("size.12");
        verify(item("level.medium").marked);
        verify(!harness.find("variant.arrow"), "The modern variants wait behind one picture");
        click("variant.moderns");
        verify(item("variant.thermo").marked && item("size.9").marked && !harness.find("size.12"));
        click("size.6");
        click("variant.windoku");
        verify(item("size.9").marked && !harness.find("size.6"));
        click("variant.arrow");
        click("level.hard");
        verify(item("variantRule").detail.includes("circle") && !item("level.extreme").enabled);
        verifyFitsOnce("new-game-modern");
        app.preferences.language = "en";
        click("startGame");
        item("board");
        compare([item("gameName").text, app.game.levelName], ["Arrow", "Hard"]);

        app.showHome();
        compare(item("dealChosen").text, "Play Arrow · Hard");
        click("deal.easy");
        item("board");
        compare([app.game.kindName, app.game.levelName], ["", "Easy"]);
        app.showHome();
        click("dealChosen");
        item("board");
        compare([app.game.kindName, app.game.levelName], ["Arrow", "Hard"]);

        openPage("PrintPage");
        click("printWhat.book");
        verify(item("variant.arrow").marked);
        eventually(() => item("pagePreview").ready);
        verifyFitsOnce("print-modern");
    }

    function test_theDailyVariantIsOnTodayAndInTheCalendar() {
        launchHome();
        const tile = item("daily.variant");
        const kind = tile.text;
        compare(tile.detail, "today’s variant");
        click("daily.variant");
        item("board");
        compare(app.game.kindName, kind);
        verify(app.game.daily);
        app.showHome();
        compare([item("daily.variant").detail, item("daily.easy").badge], ["in progress", ""]);
        click("streak");
        click("dailyLevel.variant");
        compare([item("dailyLevel.variant").text, item("playDaily").text], [kind, "Continue"]);
        verifyFitsOnce("daily-variant");
        app.preferences.language = "en";
        click("playDaily");
        item("board");
        compare(app.game.kindName, kind);
    }
}

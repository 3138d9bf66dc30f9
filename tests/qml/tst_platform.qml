import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "Platform"

    function test_backClosesAPopupThenAPageThenTheBoardThenLeaves() {
        launchPuzzle("", true);
        tap("menu");
        item("menu.check");
        press(Qt.Key_Back);
        gone("menu.check");
        openPage("OptionsPage");
        press(Qt.Key_Back);
        gone("OptionsPage");
        press(Qt.Key_Back);
        item("TodayPlace");
        verify(!harness.requests().includes("leave"));
        press(Qt.Key_Back);
        verify(harness.requests().includes("leave"));
    }

    function test_insetsAreFollowedLive() {
        launchPuzzle("", true);
        resize(390, 844);
        harness.setInsets(0, 47, 0, 34);
        verifyFits("insets");
        verify(item("menu").mapToItem(null, 0, 0).y >= 47);
        resize(844, 390);
        harness.setInsets(47, 0, 47, 21);
        tap("menu");
        verifyFits("insets");
    }

    function test_rotationKeepsTheState() {
        launchPuzzle("", true);
        resize(390, 844);
        tap("cell2");
        tap("notes");
        tap("key1");
        resize(844, 390);
        tap("key4");
        compare(item("cell2").notes, 0b1001);
    }

    function test_followsTheSystemsDarkModeAndTextSize() {
        launchPuzzle();
        const light = harness.window.color.hslLightness;
        harness.setDarkMode(true);
        verify(harness.window.color.hslLightness < light);
        app.preferences.theme = "light";
        compare(harness.window.color.hslLightness, light);
        harness.setFontScale(1.6);
        compare(Theme.bodySize, 24);
    }

    function test_theBarsFollowTheThemeFromTheStart() {
        launchPuzzle("", true);
        compare(harness.barsTheme(), "system");
        app.preferences.theme = "dark";
        compare(harness.barsTheme(), "dark");
        launch("", true);
        compare(harness.barsTheme(), "dark");
    }

    function test_aWarmLinkOpensOverAnyPageAndKeepsTheOldGame() {
        launchPuzzle();
        click("cell2");
        press("4");
        openPage("OptionsPage");
        app.platform.receive("nonet://play?n=123");
        gone("OptionsPage");
        compare(app.game.clueCount, 3);
        app.platform.receive("nonet://play?n=" + puzzle);
        eventually(() => harness.digits().startsWith("534"));
    }

    function test_languageSwitchesLiveAndIsRemembered() {
        launchPuzzle("d=7");
        click("cell2");
        becomes(app.game, "levelName", "Beginner");
        openPage("OptionsPage");
        click("language.zh");
        compare(item("OptionsPage").title, "选项");
        click("back");
        becomes(item("level"), "text", "入门");
        compare(item("statusText").text, "第 1 行已有数字 7。");
        verify(item("cell0").description.startsWith("第 1 行"));
        launch();
        compare(item("undo").text, "撤销");
    }
}

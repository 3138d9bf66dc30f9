import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "About"

    function shows(words: string): bool {
        return explorer.texts(harness.window).some(text => text.includes(words));
    }

    function test_leadsToThePrivacyPolicy() {
        launchPuzzle("", true);
        openPage("AboutPage");
        tap("privacy");
        item("PrivacyPage");
        verify(shows("Nonet collects nothing"));
        verify(!harness.find("dataFolder"));
        press(Qt.Key_Back);
        item("AboutPage");
    }

    function test_aDesktopNamesItsDataFolder() {
        launchPuzzle();
        openPage("PrivacyPage");
        verify(item("dataFolder").text.length > 1);
        compare(item("dataFolder").text, app.folderName);
    }

    function test_leadsToTheComponentsAndEachLicence() {
        launchPuzzle();
        openPage("AboutPage");
        click("licences");
        click("components");
        item("LicenceTextPage");
        verify(shows("The Nonet authors") && shows("FreeType"));
        click("back");
        click("licence.LGPL-3.0");
        compare(item("LicenceTextPage").title, "LGPL-3.0");
        verify(shows("GNU LESSER GENERAL PUBLIC LICENSE") && !shows("FreeType"));
        resize(200, 180);
        verifyFits("LGPL");
    }
}

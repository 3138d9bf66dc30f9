import QtQuick
import QtTest
import Nonet

AppTestCase {
    name: "Accessibility"

    function luminance(colour) {
        const linear = part => part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
        const rgb = Qt.color(colour);
        return 0.2126 * linear(rgb.r) + 0.7152 * linear(rgb.g) + 0.0722 * linear(rgb.b);
    }

    function verifyContrast(ink, fill, least) {
        const ratio = (luminance(ink) + 0.05) / (luminance(fill) + 0.05);
        verify(Math.max(ratio, 1 / ratio) >= least, `${ink} on ${fill} in ${Theme.scheme}: ${Math.max(ratio, 1 / ratio)}`);
    }

    function test_everyStateHasContrast_data() {
        return [{ tag: "light", least: 4.5 }, { tag: "dark", least: 4.5 }, { tag: "contrast", least: 5.5 }];
    }

    function test_everyStateHasContrast(row) {
        launchPuzzle();
        app.preferences.theme = row.tag;
        compare(Theme.scheme, row.tag);
        const fills = [Theme.page, Theme.surface, Theme.tonal, Theme.peerFill, Theme.sameDigitFill, Theme.selectionFill, Theme.errorFill, Theme.hintFill, Theme.filterFill];
        for (const fill of fills.concat(Array.from(Theme.cellColours))) {
            for (const ink of [Theme.text, Theme.accent, Theme.muted, Theme.error, Theme.success])
                verifyContrast(ink, fill, row.least);
        }
        for (const fill of [Theme.accent, Theme.success])
            verifyContrast(Theme.textOnAccent, fill, row.least);
        for (const fill of Array.from(Theme.noteColours))
            verifyContrast(Theme.textOnNoteColour, fill, row.least);
        verifyContrast(Theme.boxLine, Theme.surface, 4.5);
    }

    function test_cellsDescribeThemselves() {
        launchPuzzle("d=7");
        click("cell3");
        press("n", "2", "6");
        compare(item("cell0").Accessible.name, "Row 1, column 1. Given 5.");
        compare(item("cell2").Accessible.name, "Row 1, column 3. Entry 7. Clashes with another cell.");
        compare(item("cell3").Accessible.name, "Row 1, column 4. Empty. Notes: 2, 6.");
    }

    function test_theWinIsAnnounced() {
        launch("i=80");
        playToTheEnd((index, digit) => {
            click("cell" + index);
            press(digit);
        });
        eventually(() => harness.requests().some(request => request.startsWith("announce:Solved")));
    }

    function test_tabReachesEverythingWithVisibleFocus_data() {
        return ["", "NewGamePage", "OptionsPage", "TodayPlace"].map(page => ({ tag: page || "game", page }));
    }

    function test_tabReachesEverythingWithVisibleFocus(row) {
        launchPuzzle();
        if (row.page)
            openPage(row.page);
        const controls = Array.from(harness.controls());
        const reached = new Set();
        for (let step = 0; step <= controls.length; ++step) {
            press(Qt.Key_Tab);
            const focused = controls.find(control => control.activeFocus);
            verify(focused.visualFocus ?? focused.cursorVisible ?? focused.objectName === "board");
            verify(focused.Accessible.name !== "");
            reached.add(focused);
        }
        compare(reached.size, controls.length);
    }
}

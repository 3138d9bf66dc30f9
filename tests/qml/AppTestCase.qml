import QtQuick
import QtTest
import Nonet

// Drives the real window as a player would. Any warning fails the test.
TestCase {
    // Cell 2 must be 4 and could be 1 or 2; cell 3 must be 6; cell 4 is a given 7.
    readonly property string puzzle: "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
    readonly property var app: harness.app
    readonly property var windowSizes: [[200, 180], [360, 640], [390, 844], [844, 390], [768, 1024], [1280, 800], [2560, 1440]]
    readonly property var languages: app ? [...app.languages] : []

    function init() {
        failOnWarning(/.*/);
    }

    function cleanup() {
        harness.reset();
    }

    // The only ways to wait. The limit just ends a test that has hung, so no machine is too slow for it.
    function eventually(condition, message) {
        tryVerify(condition, harness.patience, message ?? "");
    }

    function becomes(object, property, value) {
        tryCompare(object, property, value, harness.patience);
    }

    function awaitFrame() {
        harness.window.update();
        verify(waitForRendering(harness.window.contentItem, harness.patience));
    }

    // Starts, or restarts on the same data, wherever the app opens. `link` may be a bare query.
    function launchAnywhere(link, phone) {
        harness.launch(link ?? "", phone ?? false);
        harness.window.requestActivate();
        eventually(() => harness.window.active && harness.findObject("PlayControls"));
        settle();
    }

    function launchHome(phone) {
        launchAnywhere("", phone);
        item("TodayPlace");
    }

    // Ends on the board, with a new deal if the app opens at home.
    function launch(link, phone) {
        launchAnywhere(link, phone);
        if (app.place !== "")
            app.dealer.deal();
        eventually(() => app.place === "" && (app.game.playable || app.game.won));
        settle();
    }

    function launchPuzzle(options, phone) {
        launch("n=" + puzzle + (options ? "&" + options : ""), phone);
    }

    function settle() {
        wait(0);
        harness.polish();
    }

    function resize(width, height) {
        harness.window.width = width;
        harness.window.height = height;
        eventually(() => harness.window.contentItem.width === width && harness.window.contentItem.height === height);
        settle();
    }

    // Waits for the visible item of that objectName.
    function item(name) {
        if (!harness.find(name))
            eventually(() => harness.find(name) !== null, name + " is shown");
        return harness.find(name);
    }

    function cell(index) {
        return item("cell" + index);
    }

    function gone(name) {
        eventually(() => harness.find(name) === null, name + " is gone");
    }

    // Scrolls to the item first, if it is in a ScrollColumn.
    function reach(name) {
        const target = item(name);
        settle();
        for (let parent = target.parent; parent; parent = parent.parent) {
            if (parent instanceof ScrollColumn)
                parent.reveal(target);
        }
        return target;
    }

    function click(name) {
        mouseClick(reach(name));
    }

    // Presses a button that shows a file dialog, and picks `file` there.
    function clickAndChoose(name, file) {
        harness.chooseFile(file);
        click(name);
    }

    function tap(name) {
        const target = reach(name);
        const touch = touchEvent(target);
        touch.press(0, target).commit();
        touch.release(0, target).commit();
    }

    function press(...keys) {
        for (const key of keys)
            keyClick(key);
    }

    function openPage(name, properties) {
        app.showPage(name, properties ?? {});
        const page = item(name === "StatisticsPage" ? "ProgressPlace" : name);
        settle();
        return page;
    }

    function focusedName() {
        return harness.window.activeFocusItem.objectName;
    }

    // Calls `write(cell, digit)` for each empty cell, in order.
    function playToTheEnd(write) {
        const digits = harness.digits();
        const solution = harness.solution();
        for (let cell = 0; cell < digits.length; ++cell) {
            if (digits[cell] === "0")
                write(cell, solution[cell]);
        }
    }

    function verifyFits(label) {
        settle();
        harness.screenshot([label, harness.window.width + "x" + harness.window.height, app.language, app.preferences.textPercent].join("-"));
        compare(harness.layoutFaults().join("; "), "", [label, harness.window.width, harness.window.height, app.language, app.preferences.textPercent].join(" "));
    }

    // For screens that are mostly drawing: every window size, with the languages taking turns.
    function verifyFitsOnce(label) {
        windowSizes.forEach(([width, height], turn) => {
            app.preferences.language = languages[turn % languages.length];
            resize(width, height);
            verifyFits(label);
        });
    }

    // What is on screen now must fit every window size in every language, and a phone at 200% text.
    // Length of words matters least where there is room, so the languages share those sizes unless NONET_THOROUGH is set.
    function verifyFitsEverywhere(label) {
        if (explorer.setting("NONET_BRIEF", 0)) {
            verifyFitsOnce(label);
            app.preferences.language = languages[languages.length - 1];
            resize(844, 390);
            return;
        }
        const roomy = explorer.setting("NONET_THOROUGH", 0) ? [] : windowSizes.filter(([, height]) => height >= 800);
        for (const language of languages) {
            app.preferences.language = language;
            const hasTurn = size => !roomy.includes(size) || languages[roomy.indexOf(size) % languages.length] === language;
            for (const [width, height] of windowSizes.filter(hasTurn)) {
                resize(width, height);
                verifyFits(label);
            }
            app.preferences.textPercent = 200;
            for (const [width, height] of [[360, 640], [844, 390]]) {
                resize(width, height);
                verifyFits(label);
            }
            app.preferences.textPercent = 100;
        }
    }
}

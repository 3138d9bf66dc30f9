import QtQuick
import QtTest
import Nonet

// Presses whatever it finds. NONET_TAPS sets the number of actions, and NONET_SEED replays them and the deals.
AppTestCase {
    readonly property int actions: explorer.setting("NONET_TAPS", 50)
    readonly property var plainKeys: [Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down, Qt.Key_Tab, Qt.Key_Backtab, Qt.Key_Return, Qt.Key_Space, Qt.Key_Select, Qt.Key_Delete, Qt.Key_Backspace, Qt.Key_Home, Qt.Key_End, Qt.Key_PageUp, Qt.Key_PageDown]
    readonly property var links: ["n=" + puzzle, "n=55", "i=79", "variant=killer:0000000000000000:aab00cb00c000000:3-5-5", "variant=jigsaw:000000000000000000000000000000000000:111122113222333442533444555466556666", "variant=jigsaw:4...............:1112132233423444", "variant=diagonal:6" + "0".repeat(35), "variant=G" + "0".repeat(255), "variant=killer:0"]
    property int seed
    property bool byTouch
    property int buttonsAimedAt
    property int buttonsPressed
    property var recent: []
    property var tapped: ({})
    property var visited: new Set()

    name: "Tapper"

    function below(bound) {
        seed = seed * 48271 % 2147483647;
        return seed % bound;
    }

    function anyOf(list) {
        return list[below(list.length)];
    }

    function note(action) {
        recent = [...recent.slice(-24), action];
        if (explorer.setting("NONET_TRACE", 0))
            console.info(action, `(${harness.window.width}x${harness.window.height} ${app.language} ${app.preferences.textPercent}%)`);
    }

    function pageName() {
        return harness.findObject("pages").currentItem.objectName || app.place || "PlayPage";
    }

    // The less worn of a few, so that rare controls get their turn.
    function chooseTarget() {
        const targets = explorer.targets(harness.window);
        const page = pageName();
        const label = target => `${page} ${target.objectName || target.text || String(target).split(/[(_]/)[0]}`;
        const chosen = [0, 1, 2].map(() => anyOf(targets)).sort((a, b) => (tapped[label(a)] ?? 0) - (tapped[label(b)] ?? 0))[0];
        tapped[label(chosen)] = (tapped[label(chosen)] ?? 0) + 1;
        note("tap " + label(chosen));
        return chosen;
    }

    function pointIn(target) {
        const point = target.mapToItem(null, target.width * (1 + below(99)) / 100, target.height * (1 + below(99)) / 100);
        return Qt.point(Math.max(0, Math.min(harness.window.width - 1, point.x)), Math.max(0, Math.min(harness.window.height - 1, point.y)));
    }

    function tapSomething() {
        const target = chooseTarget();
        for (let parent = target.parent; parent; parent = parent.parent) {
            if (parent instanceof ScrollColumn)
                parent.reveal(target);
        }
        const window = harness.window.contentItem;
        const from = pointIn(target);
        const to = below(8) === 0 ? pointIn(target) : from;
        const count = () => buttonsPressed += target instanceof BaseButton && target.pressed ? 1 : 0;
        buttonsAimedAt += target instanceof BaseButton ? 1 : 0;
        if (byTouch) {
            const touch = touchEvent(window);
            touch.press(0, window, from.x, from.y).commit();
            count();
            touch.move(0, window, to.x, to.y).commit();
            touch.release(0, window, to.x, to.y).commit();
        } else {
            mouseMove(window, from.x, from.y);
            mousePress(window, from.x, from.y);
            count();
            mouseMove(window, to.x, to.y, -1, Qt.LeftButton);
            mouseRelease(window, to.x, to.y);
        }
    }

    function pressKey(key) {
        note("key " + key);
        keyClick(key, below(8) === 0 ? anyOf([Qt.ShiftModifier, Qt.AltModifier, Qt.KeypadModifier]) : Qt.NoModifier);
    }

    function changeSurroundings() {
        const change = below(8);
        note("surroundings " + change);
        if (change < 2)
            resize(...(change ? anyOf(windowSizes.slice(0, -1)) : [200 + below(1000), 180 + below(700)]));
        else if (change === 2)
            app.preferences.language = anyOf(languages);
        else if (change === 3)
            app.preferences.theme = anyOf(["light", "dark", "contrast"]);
        else if (change === 4)
            app.preferences.textPercent = anyOf([80, 100, 100, 200]);
        else if (change === 5)
            app.platform.receive("nonet://play?" + anyOf(links));
        else if (change === 6)
            harness.setClipboard(anyOf([puzzle, puzzle + "\n" + "0".repeat(81), "<b>no puzzle</b>"]));
        else
            app.showPage(anyOf(["CoursePlace", "ProgressPlace", "PuzzlesPlace", "AboutPage"]));
    }

    function act() {
        const action = below(100);
        if (action < 60) {
            tapSomething();
        } else if (action < 70) {
            pressKey(anyOf("0123456789abcdefg"));
        } else if (action < 82) {
            pressKey(anyOf(plainKeys));
        } else if (action < 92) {
            const sequence = anyOf(Array.from(explorer.shortcuts(harness.window)).filter(keys => keys !== "Paste")); // QtTest cannot type it.
            note("shortcut " + sequence);
            keySequence(sequence);
        } else if (action < 95) {
            pressKey(anyOf([Qt.Key_Back, Qt.Key_Escape]));
        } else {
            changeSurroundings();
        }
        // So that a seed meets the same game at the same action, however quick the machine.
        eventually(() => !app.dealer.busy);
        settle();
        visited.add(pageName());
    }

    function isAtToday() {
        return pageName() === "TodayPlace" && !explorer.hasPopup(harness.window);
    }

    // Back always leads to Today, and from there to a game that takes keys.
    function verifyWayBack() {
        const key = anyOf([Qt.Key_Back, Qt.Key_Escape]);
        const patience = 3 * harness.findObject("pages").depth + 5;
        for (let presses = 0; presses < patience && !isAtToday(); ++presses) {
            press(key);
            settle();
        }
        verify(isAtToday(), `Back leads to Today after: ${recent.join("; ")}`);
        compare(harness.window.backSteps, 0);
        (harness.find("continue") ?? harness.controls().find(control => control.objectName.startsWith("daily.") && control.badge === "")).press();
        eventually(() => pageName() === "PlayPage", `Today leads to the board after: ${recent.join("; ")}`);
        settle();
        verify(!app.game.playable || item("board").activeFocus, `The board takes keys after: ${recent.join("; ")}`);
        if (app.game.paused)
            press(Qt.Key_Pause);
        else if (app.game.won)
            keySequence("Ctrl+R");
        verify(app.game.playable || app.game.clueCount === app.view.cells.size ** 2, `The game can be played after: ${recent.join("; ")}`);
    }

    function test_noWarningCrashOrDeadEnd_data() {
        return [{ tag: "desktop", phone: false }, { tag: "phone", phone: true }];
    }

    function test_noWarningCrashOrDeadEnd(row) {
        seed = 1 + 2 * explorer.setting("NONET_SEED", 9) + row.phone;
        launchPuzzle("", row.phone);
        harness.chooseAnyFile();
        byTouch = row.phone;
        buttonsAimedAt = buttonsPressed = 0;
        visited = new Set();
        resize(...(row.phone ? [390, 844] : [1080, 740]));
        for (let done = 1; done <= actions / 2; ++done) {
            act();
            if (done % 40 === 0)
                verifyWayBack();
        }
        verifyWayBack();
        const missed = explorer.pages().filter(page => !visited.has(page));
        console.info(`Tapped ${Object.keys(tapped).length} controls; ${buttonsPressed} of ${buttonsAimedAt} taps on buttons arrived. Pages not seen: ${missed.join(", ") || "none"}.`);
        // Were its taps to stop arriving, all the rest would still pass. Some miss, where a card covers the button.
        verify(buttonsPressed > buttonsAimedAt / 3, `${buttonsPressed} of ${buttonsAimedAt} taps on buttons arrived`);
    }
}

import QtQuick
import QtQuick.Templates as T
import Nonet

Window {
    id: window

    required property AppModel app
    readonly property Platform platform: app.platform
    readonly property string theme: app.preferences.theme
    readonly property bool atHome: app.place !== ""
    property Item home
    // Back closes a sheet, which has the focus, then each page, and then leads to Today.
    readonly property int backSteps: (activeFocusItem !== null && Navigation.isInPopup(activeFocusItem) ? 1 : 0) + pages.depth - 1 + (app.place === "TodayPlace" ? 0 : 1)

    // Home is loaded by name and only while it is wanted, so that the board never waits for it.
    function followPlace(): void {
        if (atHome && !home) {
            home = Qt.createComponent("home/Home.qml").createObject(ground, { "app": app }) as Item;
        } else if (!atHome && home) {
            home.destroy();
            home = null;
        }
        (home ?? play).focus = true;
        // A sheet of the game may have had the focus, and does not give it back to a hidden page.
        if (atHome)
            pages.forceActiveFocus();
    }

    function showPage(name: string, properties: var): void {
        const url = Navigation.pageSource(name);
        const initial = Object.assign({ "app": app, "objectName": name }, properties);
        if (pages.currentItem.objectName === name)
            pages.replace(url, initial);
        else
            pages.push(url, initial);
    }

    minimumWidth: 200
    minimumHeight: 180
    visible: true
    title: "Nonet"
    color: Theme.page

    onAtHomeChanged: followPlace()
    onBackStepsChanged: platform.setBackSteps(backSteps)
    onThemeChanged: platform.matchBarsTo(theme)

    Component.onCompleted: {
        followPlace();
        Navigation.treatBackAsEscape(window, platform.canLeave);
        // Again, now that the window is shown, which resets the bars.
        platform.matchBarsTo(theme);
        // Loads on another thread while the first frame is drawn.
        Qt.createComponent("play/PlayControls.qml", Component.Asynchronous, window);
    }

    component ThemeBinding: Binding {
        target: Theme
        restoreMode: Binding.RestoreNone
    }

    ThemeBinding {
        property: "scheme"
        value: window.theme !== "system" ? window.theme : window.platform.darkMode ? "dark" : "light"
    }

    ThemeBinding {
        property: "lightweight"
        value: window.app.preferences.lightweight
    }

    ThemeBinding {
        property: "textScale"
        value: Math.min(2, window.app.preferences.textPercent / 100 * window.platform.fontScale)
    }

    ThemeBinding {
        property: "buildsGradually"
        value: window.platform.inBrowser
    }

    ThemeBinding {
        property: "zoom"
        value: Math.max(1, Math.min(1.8, Math.floor(Math.min(window.width / 128, window.height / 84)) / 10))
    }

    Connections {
        target: window.app

        function onPageRequested(name: string, properties: var): void {
            window.showPage(name, properties);
        }

        function onPageCloseRequested(): void {
            pages.pop();
        }

        function onUncovered(): void {
            pages.pop(null);
        }
    }

    T.StackView {
        id: pages

        objectName: "pages"
        // Not anchors, which take effect late and would have the game laid out twice at start-up.
        x: window.platform.insetLeft
        y: window.platform.insetTop
        width: window.width - x - window.platform.insetRight
        height: window.height - y - window.platform.insetBottom
        focus: true
        // Until some transition has been set, even to null, Qt never destroys the pages that it pops.
        popExit: null

        initialItem: FocusScope {
            id: ground

            width: pages.width
            height: pages.height

            PlayPage {
                id: play

                width: pages.width
                height: pages.height
                visible: !window.atHome
                app: window.app
                current: !window.atHome && pages.depth <= 1
            }
        }

        onCurrentItemChanged: focusRescue.restart()

        Keys.onEscapePressed: pages.pop()
    }

    // A sheet that closes with its page leaves the focus with nobody.
    Soon {
        id: focusRescue

        onTriggered: {
            if (window.activeFocusItem === window.contentItem)
                pages.currentItem.forceActiveFocus();
        }
    }

    Shortcut {
        sequences: ["Ctrl+V", "Shift+Ins", "Paste"]
        enabled: !(window.activeFocusItem instanceof TextInput || window.activeFocusItem instanceof TextEdit)
        autoRepeat: false
        onActivated: window.app.paste()
    }

    Shortcut {
        sequence: "Ctrl+O"
        autoRepeat: false
        onActivated: window.app.chooseFile()
    }

    Shortcut {
        sequence: "Ctrl+Q"
        context: Qt.ApplicationShortcut
        enabled: !window.platform.inBrowser && !window.platform.canLeave
        onActivated: window.close()
    }

    DropTarget {
        objectName: "dropTarget"
        anchors.fill: parent
        onReceived: source => window.platform.receive(source)
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// What can be done with this game.
Sheet {
    id: menu

    required property Actions actions
    required property bool tiny
    // Without a pointer, or without room for the tools, the menu is the only way to them.
    property bool withTools: false
    readonly property bool complete: tiny || withTools
    readonly property Preferences preferences: actions.app.preferences
    readonly property int columns: Math.max(1, Math.min(4, Math.floor(width / Theme.sp(80))))
    readonly property list<Command> onScreen: [actions.hint, actions.undo, actions.redo, actions.autoNotes, actions.pause, actions.home, actions.cornerNotes, actions.colours, ...Array.from(actions.analysis.inMenu), actions.bookmark, actions.toBookmark]
    readonly property list<Command> everyday: [actions.hint, actions.check, actions.reveal, actions.restart, actions.undo, actions.redo, actions.pause, actions.autoNotes, actions.share, actions.fillNotes, actions.digitFirst, actions.zoom, actions.home]
    readonly property list<Command> advanced: [actions.allSteps, actions.placeSingles, actions.solveUpTo, actions.copyPosition, actions.cornerNotes, actions.colours, ...Array.from(actions.analysis.inMenu), actions.analysis.clearColours, actions.bookmark, actions.toBookmark]

    signal ran(bool byKeys)

    function run(command: Command, byKeys: bool): void {
        close();
        ran(byKeys);
        command.trigger();
    }

    objectName: "gameMenu"
    title: actions.menu.text
    x: parent.width - width - inset
    y: inset
    width: Math.min(Theme.sp(340), parent.width - 2 * inset)
    innerPadding: Theme.gap
    rowSpacing: 0

    component Rule: Rectangle {
        Layout.fillWidth: true
        Layout.margins: Theme.dp(6)
        implicitHeight: 1
        color: Theme.line
    }

    component Tiles: Grid {
        id: tiles

        required property var commands

        Layout.fillWidth: true
        columns: menu.columns

        Repeater {
            model: tiles.commands.length

            ToolTile {
                required property int index
                readonly property Command source: tiles.commands[index]

                objectName: "menu." + source.objectName
                width: Math.floor((menu.width - 2 * menu.innerPadding) / menu.columns)
                visible: menu.complete || !Array.from(menu.onScreen).includes(source)
                wraps: true
                text: source.text
                glyph: source.glyph
                marked: source.on
                enabled: source.enabled
                onClicked: menu.run(source, visualFocus)
            }
        }
    }

    component PageLink: ListRow {
        required property Command source

        objectName: "menu." + source.objectName
        text: source.text
        glyph: source.glyph
        onClicked: menu.run(source, false)
    }

    // A tiny window, or large text, leaves nowhere outside the menu to press.
    RowLayout {
        visible: menu.tiny || Theme.textScale > 1.25

        Heading {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.gap
            text: menu.preferences.showClock ? (menu.actions.game.name || menu.actions.game.levelName) + "  " + menu.actions.game.clock.text : menu.title
        }

        IconButton {
            objectName: "menu.close"
            text: qsTr("Close")
            glyph: "close"
            focusPolicy: Qt.NoFocus
            onClicked: menu.close()
        }
    }

    Tiles {
        commands: Array.from(menu.everyday)
    }

    Rule {
        visible: menu.preferences.solverTools
    }

    Tiles {
        visible: menu.preferences.solverTools
        commands: Array.from(menu.advanced)
    }

    Rule {}

    HelpOptions {
        preferences: menu.preferences
    }

    Rule {}

    PageLink {
        source: menu.actions.rules
    }

    PageLink {
        source: menu.actions.options
    }

    PageLink {
        source: menu.actions.howToPlay
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// Holds every command, so that arrows and OK reach them all and a tiny window needs no other button.
Sheet {
    id: menu

    required property Actions actions
    required property bool tiny
    readonly property int columns: Math.max(1, Math.min(4, Math.floor(width / Theme.sp(80))))
    readonly property list<Command> gameCommands: [actions.hint, actions.check, actions.solution, actions.solve, actions.walkthrough, actions.fillNotes, actions.digitFirst, actions.restart, actions.undo, actions.redo, actions.pause, actions.share]
    readonly property list<Command> solverCommands: [actions.cornerNotes, actions.colours, actions.bookmark, actions.toBookmark]
    readonly property list<Command> pageCommands: [actions.newGame, actions.daily, actions.recent, actions.editor, actions.open, actions.printing, actions.learn, actions.statistics, actions.options, actions.howToPlay, actions.about]

    signal ran(bool byKeys)

    function run(command: Command, byKeys: bool): void {
        close();
        ran(byKeys);
        command.trigger();
    }

    objectName: "mainMenu"
    title: actions.menu.text
    x: inset
    y: inset
    width: Math.min(Theme.sp(330), parent.width - 2 * inset)
    innerPadding: Theme.gap
    rowSpacing: 0

    component Tile: ToolTile {
        id: tile

        required property Command source

        objectName: "menu." + source.objectName
        width: Math.floor((menu.width - 2 * menu.innerPadding) / menu.columns)
        wraps: true
        text: source.text
        glyph: source.glyph
        marked: source.on
        enabled: source.enabled
        onClicked: menu.run(source, tile.visualFocus)
    }

    // A tiny window leaves nowhere outside the menu to press.
    RowLayout {
        visible: menu.tiny

        Heading {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.gap
            text: menu.actions.app.preferences.showClock ? menu.actions.game.levelName + "  " + menu.actions.game.clock.text : menu.title
        }

        IconButton {
            objectName: "menu.close"
            text: qsTr("Close")
            glyph: "close"
            focusPolicy: Qt.NoFocus
            onClicked: menu.close()
        }
    }

    Grid {
        Layout.fillWidth: true
        columns: menu.columns

        Repeater {
            model: menu.gameCommands.length

            Tile {
                required property int index

                source: menu.gameCommands[index]
            }
        }

        Repeater {
            model: menu.tiny && menu.actions.zoom.enabled ? 1 : 0

            Tile {
                source: menu.actions.zoom
            }
        }

        Repeater {
            model: menu.actions.app.preferences.solverTools ? menu.solverCommands.length : 0

            Tile {
                required property int index

                source: menu.solverCommands[index]
            }
        }
    }

    Rectangle {
        Layout.fillWidth: true
        Layout.margins: Theme.dp(6)
        implicitHeight: 1
        color: Theme.line
    }

    Repeater {
        model: menu.pageCommands.length

        ListRow {
            id: row

            required property int index
            readonly property Command source: menu.pageCommands[index]

            objectName: "menu." + source.objectName
            implicitHeight: Math.max(Theme.dp(44), implicitContentHeight + topPadding + bottomPadding)
            text: source.text
            glyph: source.glyph
            onClicked: menu.run(source, row.visualFocus)
        }
    }
}

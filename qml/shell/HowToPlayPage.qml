pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

ScrollPage {
    id: page

    // The last is a mixture, which has no rule of its own.
    readonly property var moderns: Array.from(kinds.moderns).slice(0, -1)

    // Not a layout, which would keep the height that its wrapped text had before it got its width.
    component KeyRow: Item {
        id: row

        required property string meaning
        required property string keys
        readonly property bool stacked: page.width < Theme.sp(300)

        Layout.fillWidth: true
        Layout.margins: Theme.dp(12)
        Layout.topMargin: Theme.dp(5)
        Layout.bottomMargin: Theme.dp(5)
        implicitHeight: Math.max(label.height, chord.y + chord.height)

        BodyText {
            id: label

            width: row.stacked ? row.width : Math.min(Theme.sp(240), row.width * 0.55)
            text: row.meaning
        }

        BodyText {
            id: chord

            x: row.stacked ? 0 : label.width + Theme.gap
            y: row.stacked ? label.height : 0
            width: row.width - x
            text: row.keys
            color: Theme.muted
        }
    }

    component CommandRow: KeyRow {
        required property int index
        required property Command command

        objectName: "keyRow." + command.objectName
        meaning: command.text
        keys: command.keyName
    }

    title: qsTr("How to play")

    Actions {
        id: actions

        visible: false
        app: page.app
        listening: false
    }

    Section {
        Field {
            label: qsTr("The goal")
            detail: qsTr("Fill the board so that every row, column and box holds each digit once: 1 to 9 on the classic board. The bold digits are the givens, and cannot change.")
        }

        Field {
            label: qsTr("Writing digits")
            detail: qsTr("Choose a cell, then a digit. The small number on a key says how many of that digit are missing, and the key fades when none is. A digit that repeats another turns red and gets a flag in its corner.")
        }

        Field {
            label: qsTr("Dashed keys")
            detail: qsTr("A key is dashed when the givens rule its digit out of the selected cell. It still works. The menu can make your own digits count too, or turn this help off.")
        }

        Field {
            label: qsTr("Notes")
            detail: qsTr("Turn on Notes, or hold a key, to jot down the digits that a cell could take. Drag over several cells to note a digit in all of them.")
        }

        Field {
            label: qsTr("Auto notes")
            detail: qsTr("Auto notes writes them all and keeps them up to date. A note that you cross out stays out, until you write it again or erase the cell’s notes.")
        }

        Field {
            label: qsTr("Stuck?")
            detail: qsTr("Hint explains the next step. Check finds wrong digits and can rewind to before them. Reveal shows the answer, after which the game counts for no record or streak.")
        }

        Field {
            label: qsTr("A closer look")
            detail: qsTr("Pinch the board, or turn the wheel with Ctrl held, to zoom in. A drag then moves the board, and a small map shows where you are.")
        }

        Field {
            label: qsTr("With a remote or a gamepad")
            detail: qsTr("The arrows move, and OK opens the digits and the menu. Back closes whatever is open, and then leaves the board.")
        }
    }

    BoardKinds {
        id: kinds
    }

    Section {
        title: qsTr("Other boards")

        Field {
            label: qsTr("Sizes")
            detail: qsTr("New game also deals 4×4 and 6×6 for children, and 12×12 and 16×16, where the letters A to G follow the digit 9.")
        }

        Repeater {
            model: kinds.variants.length - 1

            Field {
                required property int index

                label: kinds.variants[index + 1].name
                detail: kinds.variants[index + 1].rule
            }
        }
    }

    Section {
        title: qsTr("Modern variants")

        Repeater {
            model: page.moderns.length

            Item {
                id: variant

                required property int index

                objectName: "rule." + page.moderns[index].key
                Layout.fillWidth: true
                Layout.margins: Theme.dp(12)
                Layout.topMargin: Theme.gap
                Layout.bottomMargin: Theme.gap
                implicitHeight: words.height

                RulePicture {
                    id: picture

                    kind: page.moderns[variant.index].key
                }

                Field {
                    id: words

                    x: picture.width + Theme.gap
                    width: variant.width - x
                    label: page.moderns[variant.index].name
                    detail: page.moderns[variant.index].rule
                }
            }
        }

        Field {
            label: qsTr("Puzzles by other setters")
            detail: qsTr("Paste a long SudokuPad, f-puzzles or SudokuMaker link to play it here. Rules, in the menu, shows what the puzzle asks. If Nonet cannot read all of that, it gives no hints, and checks your digits against the setter’s solution, if there is one.")
        }
    }

    Section {
        title: qsTr("Keyboard shortcuts")

        KeyRow {
            meaning: qsTr("Move")
            keys: qsTr("Arrows")
        }

        KeyRow {
            meaning: qsTr("Select several cells")
            keys: qsTr("Shift+arrows")
        }

        KeyRow {
            meaning: qsTr("Write a digit")
            keys: "1–9, A–G"
        }

        KeyRow {
            meaning: qsTr("Write a note")
            keys: "Alt+1–9, Alt+A–G"
        }

        KeyRow {
            meaning: qsTr("Erase")
            keys: qsTr("Delete, Backspace, 0")
        }

        KeyRow {
            meaning: qsTr("Open a file")
            keys: Navigation.nativeName("Ctrl+O")
        }

        KeyRow {
            meaning: qsTr("Paste a puzzle")
            keys: Navigation.nativeName("Ctrl+V")
        }

        Repeater {
            model: actions.withKeys.length

            CommandRow {
                command: actions.withKeys[index]
            }
        }

        KeyRow {
            visible: !page.app.platform.inBrowser && !page.app.platform.canLeave
            meaning: qsTr("Quit")
            keys: Navigation.nativeName("Ctrl+Q")
        }
    }

    Section {
        title: qsTr("Shortcuts of the advanced tools")

        Field {
            visible: !page.app.preferences.solverTools
            detail: qsTr("Switch on “Advanced tools” in Options to use these.")
        }

        Repeater {
            model: actions.advancedWithKeys.length

            CommandRow {
                command: actions.advancedWithKeys[index]
            }
        }
    }
}

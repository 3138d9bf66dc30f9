pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

SubPage {
    id: page

    property string puzzle // Replaces the draft, unless it is empty.
    readonly property bool wide: width > height * 1.05 && width >= 480
    readonly property bool roomy: wide && height >= 560
    readonly property bool narrow: width < 320
    readonly property bool sums: editorModel.input.layer === EditorInput.Cages

    function typeKey(key: int, modifiers: int): bool {
        // Without Num Lock, the number pad's point is Delete.
        const blank = key === Qt.Key_Space || key === Qt.Key_Period || key === Qt.Key_Comma || (key === Qt.Key_Delete && (modifiers & Qt.KeypadModifier) !== 0);
        const digit = blank ? 0 : Navigation.digitForKey(key, modifiers, draftBoard.size);
        if (key === Qt.Key_Backspace)
            editorModel.input.backspace();
        else if (key === Qt.Key_Delete && !blank)
            editorModel.input.erase();
        else if (digit >= 0)
            editorModel.input.type(digit);
        return digit >= 0;
    }

    function move(rows: int, columns: int, join: bool): void {
        if (!editorModel.input.moveCursor(rows, columns, join))
            Navigation.moveFocus(page, rows > 0 ? Qt.Key_Down : rows < 0 ? Qt.Key_Up : columns > 0 ? Qt.Key_Right : Qt.Key_Left);
    }

    function showPicker(cell: int, byKeys: bool): void {
        if (cell !== draftBoard.cells.cursor)
            editorModel.input.select(cell);
        picker.active = true;
        (picker.item as Picker).showAt(cell, byKeys);
    }

    title: qsTr("Type in a puzzle")

    headerButtons: [
        KindButton {
            width: Math.min(implicitWidth, page.width * 0.33)
            visible: !page.narrow
            action: kindCommand
        },
        IconButton {
            objectName: "undoDraft"

            action: Command {
                text: qsTr("Undo")
                glyph: "undo"
                keys: ["Ctrl+Z", "U"]
                enabled: editorModel.canUndo
                listening: page.visible
                onTriggered: editorModel.input.undo()
            }
        },
        IconButton {
            objectName: "clearDraft"
            text: qsTr("Clear the board")
            glyph: "trash"
            enabled: !editorModel.blank
            onClicked: editorModel.clear()
        }
    ]

    onKeyIgnored: event => event.accepted = typeKey(event.key, event.modifiers) || view.scrollByKey(event.key)

    Component.onCompleted: {
        if (puzzle !== "")
            editorModel.load(puzzle);
    }

    EditorModel {
        id: editorModel

        draft: page.app.draft
        library: page.app.library
        opener: page.app.opener
    }

    Command {
        id: kindCommand

        text: page.narrow || page.width >= Theme.sp(440) ? editorModel.kindName : draftBoard.size + "×" + draftBoard.size
        onTriggered: {
            kindSheet.active = true;
            (kindSheet.item as KindSheet).show(page.Window.activeFocusItem instanceof KindButton);
        }
    }

    Command {
        id: joinCommand

        objectName: "join"
        text: qsTr("Join")
        glyph: "join"
        keys: ["J"]
        on: editorModel.input.joining
        listening: page.visible && editorModel.input.layer !== EditorInput.Givens
        onTriggered: editorModel.input.joining = !on
    }

    Command {
        id: zeroCommand

        objectName: "zero"
        text: "0"
        glyph: "zero"
        onTriggered: editorModel.input.type(0)
    }

    // It scrolls only where the window is tiny or the text is large.
    ScrollColumn {
        id: view

        anchors.fill: parent

        Item {
            id: area

            readonly property real margin: page.roomy ? Theme.dp(20) : Theme.gap
            readonly property bool tall: view.height - width >= Theme.dp(196) + Theme.sp(140) + layers.room
            readonly property real keysHeight: Theme.dp(page.roomy ? 222 : tall ? 180 : draftBoard.size > 9 && !page.sums ? 135 : 102)
            readonly property real boardSide: page.wide ? Math.min(view.height - margin, width - Theme.dp(290) - 3 * margin) : Math.min(width - 2 * margin, Math.max(view.height * 0.55, Theme.dp(184), view.height - keysHeight - layers.room - Theme.sp(140) - 3 * margin))
            readonly property real sideWidth: page.wide ? Math.min(Theme.dp(440), width - boardSide - 3 * margin) : width - 2 * margin

            Layout.fillWidth: true
            implicitHeight: Math.max(draftBoard.height, card.y + card.height) + margin

            Board {
                id: draftBoard

                x: Math.round((area.width - width - (page.wide ? area.margin + area.sideWidth : 0)) / 2)
                y: Theme.dp(2) // The frame lies just outside it.
                width: Math.floor(area.boardSide)
                height: width
                focus: true
                cells: editorModel.cells
                onCellPressed: (cell, extend) => editorModel.input.select(cell, extend)
                onDraggedOver: cell => editorModel.input.dragOver(cell)
                onMoveRequested: (rows, columns, extend) => page.move(rows, columns, extend)
                onPickerRequested: (cell, byKeys) => page.showPicker(cell, byKeys)
                onCellTapped: cell => {
                    if (page.cramped)
                        page.showPicker(cell, false);
                }

                Keys.onSpacePressed: editorModel.input.type(0)
            }

            EditorLayers {
                id: layers

                readonly property bool needed: layered || page.narrow
                readonly property real room: needed ? height + Theme.dp(4) : 0

                x: area.margin + (page.wide ? draftBoard.x + draftBoard.width : 0)
                y: page.wide ? 0 : draftBoard.height + area.margin - Math.min(room, Theme.dp(4))
                width: area.sideWidth
                visible: needed
                editor: editorModel

                KindButton {
                    width: Math.min(implicitWidth, layers.width)
                    visible: page.narrow
                    action: kindCommand
                }
            }

            EditorKeys {
                id: editorKeys

                x: layers.x
                y: layers.y + layers.room
                width: area.sideWidth
                height: area.keysHeight
                editor: editorModel
                join: joinCommand
                mostRows: page.roomy && draftBoard.size > 12 ? 4 : page.roomy || area.tall ? 3 : 2
            }

            VerdictCard {
                id: card

                x: editorKeys.x
                y: editorKeys.y + editorKeys.height + area.margin
                width: editorKeys.width
                height: implicitHeight
                app: page.app
                editor: editorModel
            }
        }
    }

    Lazy {
        id: picker

        active: false

        sourceComponent: Picker {
            parent: page
            board: draftBoard
            size: page.sums ? 9 : draftBoard.size
            tools: page.sums ? [zeroCommand, joinCommand] : editorModel.input.layer === EditorInput.Regions ? [joinCommand] : []
            onPicked: key => page.sums && key === 0 ? editorModel.input.backspace() : editorModel.input.type(key)
        }
    }

    Lazy {
        id: kindSheet

        active: false

        sourceComponent: KindSheet {
            parent: page
            editor: editorModel
        }
    }
}

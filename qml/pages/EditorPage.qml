pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

SubPage {
    id: page

    property string puzzle // Replaces the draft, unless it is empty.
    readonly property bool wide: width > height * 1.05 && width >= 480
    readonly property bool roomy: wide && height >= 560

    function typeKey(key: int, modifiers: int): bool {
        // Without Num Lock, the number pad's point is Delete.
        const blank = key === Qt.Key_Space || key === Qt.Key_Period || key === Qt.Key_Comma || (key === Qt.Key_Delete && (modifiers & Qt.KeypadModifier) !== 0);
        const digit = blank ? 0 : Navigation.digitForKey(key, modifiers);
        if (key === Qt.Key_Backspace)
            editorModel.backspace();
        else if (key === Qt.Key_Delete && !blank)
            editorModel.erase();
        else if (digit >= 0)
            editorModel.type(digit);
        return digit >= 0;
    }

    function move(rows: int, columns: int): void {
        if (!editorModel.moveCursor(rows, columns))
            Navigation.moveFocus(page, rows > 0 ? Qt.Key_Down : rows < 0 ? Qt.Key_Up : columns > 0 ? Qt.Key_Right : Qt.Key_Left);
    }

    function showPicker(cell: int, byKeys: bool): void {
        editorModel.select(cell);
        picker.active = true;
        (picker.item as Picker).showAt(cell, byKeys);
    }

    title: qsTr("Type in a puzzle")

    headerButtons: [
        IconButton {
            objectName: "undoDraft"

            action: Command {
                text: qsTr("Undo")
                glyph: "undo"
                keys: ["Ctrl+Z", "U"]
                enabled: editorModel.canUndo
                listening: page.visible
                onTriggered: editorModel.undo()
            }
        },
        IconButton {
            objectName: "clearDraft"
            text: qsTr("Clear the board")
            glyph: "trash"
            enabled: editorModel.givenCount > 0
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

        app: page.app
    }

    // It scrolls only where the window is tiny or the text is large.
    ScrollColumn {
        id: view

        anchors.fill: parent

        Item {
            id: area

            readonly property real margin: page.roomy ? Theme.dp(20) : Theme.gap
            readonly property bool tall: view.height - width >= Theme.dp(196) + Theme.sp(140)
            readonly property real keysHeight: Theme.dp(page.roomy ? 222 : tall ? 180 : 102)
            readonly property real boardSide: page.wide ? Math.min(view.height - margin, width - Theme.dp(290) - 3 * margin) : Math.min(width - 2 * margin, Math.max(view.height * 0.55, Theme.dp(184), view.height - keysHeight - Theme.sp(140) - 3 * margin))
            readonly property real sideWidth: page.wide ? Math.min(Theme.dp(440), width - boardSide - 3 * margin) : width - 2 * margin

            Layout.fillWidth: true
            implicitHeight: Math.max(draftBoard.height, card.y + card.height) + margin

            Board {
                id: draftBoard

                x: Math.round((area.width - width - (page.wide ? area.margin + area.sideWidth : 0)) / 2)
                width: Math.floor(area.boardSide)
                height: width
                focus: true
                cells: editorModel.cells
                onCellPressed: cell => editorModel.select(cell)
                onMoveRequested: (rows, columns) => page.move(rows, columns)
                onPickerRequested: (cell, byKeys) => page.showPicker(cell, byKeys)
                onCellTapped: cell => {
                    if (page.cramped)
                        page.showPicker(cell, false);
                }

                Keys.onSpacePressed: editorModel.type(0)
            }

            EditorKeys {
                id: editorKeys

                x: area.margin + (page.wide ? draftBoard.x + draftBoard.width : 0)
                y: page.wide ? 0 : draftBoard.height + area.margin
                width: area.sideWidth
                height: area.keysHeight
                editor: editorModel
                digitColumns: page.roomy || area.tall ? 3 : 5
            }

            VerdictCard {
                id: card

                x: editorKeys.x
                y: editorKeys.y + editorKeys.height + area.margin
                width: editorKeys.width
                height: implicitHeight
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
            onPicked: key => editorModel.type(key)
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// A StudyLayout whose board takes digits while the page is `answering`, with a keypad over its `buttons`.
StudyLayout {
    id: page

    required property bool answering
    // Takes the focus once there is nothing to answer.
    required property Item onwardButton
    property int uselessKeys: 0
    property bool smallKeys: false
    property int markedKey: -1
    property alias pickerTools: digitPicker.tools
    property alias buttons: buttonRow.data

    readonly property Connections boardInput: Connections {
        target: page.board

        function onCellPressed(cell: int): void {
            page.cellChosen(cell);
        }

        function onCellTapped(cell: int): void {
            if (page.cramped)
                page.showPicker(cell, false);
        }

        function onPickerRequested(cell: int, byKeys: bool): void {
            page.showPicker(cell, byKeys);
        }

        // Past the edge lie the buttons, which a remote could not reach otherwise.
        function onMoveRequested(rows: int, columns: int): void {
            const size = page.board.size;
            const row = Math.floor(page.board.cells.cursor / size) + rows;
            const column = page.board.cells.cursor % size + columns;
            if (page.board.cells.cursor < 0)
                page.cellChosen(Math.floor(size / 2) * (size + 1));
            else if (Math.min(row, column) >= 0 && Math.max(row, column) < size)
                page.cellChosen(row * size + column);
            else
                Navigation.moveFocus(page, rows > 0 ? Qt.Key_Down : rows < 0 ? Qt.Key_Up : columns > 0 ? Qt.Key_Right : Qt.Key_Left);
        }
    }
    readonly property Picker picker: Picker {
        id: digitPicker

        parent: page
        board: page.board
        discouraged: page.uselessKeys
        small: page.smallKeys
        onPicked: key => page.digitChosen(key)
    }
    // A turn later, when the page has decided which button leads on.
    readonly property Soon leaveBoard: Soon {
        onTriggered: {
            // The focus leaves the board before the board stops taking it.
            if (!page.answering)
                page.onwardButton.forceActiveFocus();
            page.board.interactive = page.answering;
        }
    }

    signal cellChosen(int cell)
    signal digitChosen(int digit)

    function showPicker(cell: int, byKeys: bool): void {
        cellChosen(cell);
        picker.showAt(cell, byKeys);
    }

    function followAnswering(): void {
        if (answering) {
            board.interactive = true;
            board.forceActiveFocus();
        } else if (board.interactive) {
            leaveBoard.restart();
        }
    }

    onAnsweringChanged: followAnswering()
    onKeyUnused: event => {
        const digit = Navigation.digitForKey(event.key, event.modifiers, board.size);
        event.accepted = digit >= 0;
        if (event.accepted)
            digitChosen(digit);
    }

    Component.onCompleted: followAnswering()

    controls: [
        Keypad {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.dp(rows === 1 ? size < 9 ? 64 : 46 : page.roomy ? 220 : 132)
            visible: page.answering
            size: page.board.size
            columns: size >= 9 && (page.roomy || page.panelWidth < 220) ? 3 : size
            discouraged: page.uselessKeys
            armedKey: page.markedKey
            small: page.smallKeys && size < 9
            onPressed: key => page.digitChosen(key)
            onHeld: key => page.digitChosen(key)
        },
        Flow {
            id: buttonRow

            Layout.fillWidth: true
            spacing: Theme.dp(6)
        }
    ]
}

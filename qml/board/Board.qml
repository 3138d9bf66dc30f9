pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Draws any CellModel and reports what the player does to it. It knows no rules.
// Children lie over the cells; notePoint() places them.
BoardBase {
    id: board

    objectName: "board"
    activeFocusOnTab: interactive
    scale: size / (size + 2 * cells.margin) // Makes room for outside clues.

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Sudoku board")

    Keys.onPressed: event => {
        const rows = event.key === Qt.Key_Down ? 1 : event.key === Qt.Key_Up ? -1 : 0;
        const columns = event.key === Qt.Key_Right ? 1 : event.key === Qt.Key_Left ? -1 : 0;
        if (!interactive || concealed || Navigation.digitForKey(event.key, event.modifiers, size) >= 0)
            return;
        event.accepted = rows !== 0 || columns !== 0 || Navigation.isConfirmKey(event.key);
        if (rows !== 0 || columns !== 0)
            moveRequested(rows, columns, (event.modifiers & Qt.ShiftModifier) !== 0);
        else if (event.accepted && cells.cursor >= 0 && !event.isAutoRepeat)
            pickerRequested(cells.cursor, true);
    }

    Connections {
        target: board.cells
        enabled: Theme.animates

        function onGlow(glowing: var, origin: int): void {
            for (let i = 0; Theme.glows && i < glowing.length; ++i) {
                const cell = glowing[i];
                const distance = Math.hypot(cell % board.size - origin % board.size, Math.floor(cell / board.size) - Math.floor(origin / board.size));
                (cellItems.itemAt(cell) as BoardCell)?.effects().glow(distance * 45);
            }
        }

        function onShake(cell: int): void {
            (cellItems.itemAt(cell) as BoardCell)?.effects().shake();
        }
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.surface
    }

    Item {
        anchors.fill: parent
        visible: !board.concealed

        Lazy {
            active: board.tinted

            sourceComponent: BoardTints {
                owner: board
            }
        }

        Repeater {
            id: cellItems

            // The game's own 9x9 comes whole, since the start waits for it.
            model: GradualRows {
                batch: !Theme.buildsGradually || (board.interactive && board.size <= 9) ? 0 : 27
                sourceModel: board.cells
            }

            BoardCell {
                owner: board
            }
        }
    }

    BoardLines {
        anchors.fill: parent
        owner: board
    }

    Lazy {
        x: -board.cells.margin * board.cellWidth
        y: -board.cells.margin * board.cellHeight
        width: board.width - 2 * x
        height: board.height - 2 * y
        active: board.cells.ornamented && !board.concealed

        sourceComponent: BoardOrnaments {
            owner: board
        }
    }

    Rectangle {
        readonly property rect place: board.cellRect(Math.max(0, board.cells.cursor))
        readonly property bool inCorner: (place.x < 1 || place.right > board.width - 1) && (place.y < 1 || place.bottom > board.height - 1)

        objectName: "cursor"
        x: place.x - board.thinLine
        y: place.y - board.thinLine
        width: place.width + 2 * board.thinLine
        height: place.height + 2 * board.thinLine
        visible: board.cells.cursor >= 0 && !board.concealed
        radius: inCorner ? board.radius + board.thinLine : board.radius * 0.6
        color: "transparent"
        border.color: board.quietCursor ? Theme.dimmed : Theme.accent
        border.width: board.activeFocus && !board.quietCursor ? board.thickLine + board.thinLine : board.thinLine
    }

    BoardPointer {
        anchors.fill: parent
        enabled: board.interactive && !board.concealed
        owner: board
    }
}

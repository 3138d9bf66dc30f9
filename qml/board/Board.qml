pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Draws any CellModel and reports what the player does to it. It knows no rules.
// Children lie over the cells; grid, cellRect() and notePoint() place them.
BoardBase {
    id: board

    objectName: "board"
    activeFocusOnTab: interactive

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Sudoku board")

    Keys.onPressed: event => {
        const rows = event.key === Qt.Key_Down ? 1 : event.key === Qt.Key_Up ? -1 : 0;
        const columns = event.key === Qt.Key_Right ? 1 : event.key === Qt.Key_Left ? -1 : 0;
        if (!interactive || concealed || Navigation.digitForKey(event.key, event.modifiers, size) >= 0)
            return;
        event.accepted = rows !== 0 || columns !== 0 || (Navigation.isConfirmKey(event.key) && (event.modifiers & Qt.ControlModifier) === 0);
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

    Item {
        anchors.fill: parent

        Rectangle {
            x: board.grid.x
            y: board.grid.y
            width: board.grid.width
            height: board.grid.height
            color: Theme.surface
        }

        Lazy {
            active: board.tinted && !board.concealed

            sourceComponent: BoardTints {
                owner: board
            }
        }

        Lazy {
            active: board.cells.underlaid && !board.concealed

            sourceComponent: BoardFills {
                owner: board
            }
        }

        Lazy {
            anchors.fill: parent
            active: board.cells.underlaid && !board.concealed

            sourceComponent: BoardOrnaments {
                objectName: "underlay"
                owner: board
            }
        }

        Item {
            anchors.fill: parent
            z: board.cells.underlaid ? 1 : 0 // Without their fills, so that no shape hides a digit.
            visible: !board.concealed

            Repeater {
                id: cellItems

                // The game's own 9x9 comes whole, since the start waits for it.
                model: GradualRows {
                    batch: !Theme.buildsGradually || (board.interactive && board.size <= 9) ? 0 : 14
                    sourceModel: board.cells
                }

                BoardCell {
                    owner: board
                }
            }
        }

        BoardLines {
            x: board.grid.x
            y: board.grid.y
            width: board.grid.width
            height: board.grid.height
            owner: board
        }

        Rectangle {
            readonly property rect place: board.cellRect(Math.max(0, board.cells.cursor))
            readonly property bool inCorner: (place.x < board.grid.x + 1 || place.right > board.grid.right - 1) && (place.y < board.grid.y + 1 || place.bottom > board.grid.bottom - 1)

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

        Lazy {
            anchors.fill: parent
            active: board.cells.ornamented && !board.concealed

            sourceComponent: BoardOrnaments {
                objectName: "ornaments"
                owner: board
                overLines: true
            }
        }
    }

    BoardPointer {
        anchors.fill: parent
        enabled: board.interactive && !board.concealed
        owner: board
    }
}

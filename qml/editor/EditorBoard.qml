pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The editor's board. With any tool but the givens, the pointer draws, and may do so between cells and in the margin.
Board {
    id: board

    required property EditorModel editor
    readonly property EditorInput input: editor.input
    readonly property bool touched: finger.pressed // The page must then not scroll.

    function inCells(x: real, y: real): point {
        return Qt.point((x - grid.x) / cellWidth, (y - grid.y) / cellHeight);
    }

    function pressAt(x: real, y: real, extend: bool): void {
        forceActiveFocus();
        editor.pointer.press(inCells(x, y), extend);
    }

    function release(): void {
        if (editor.pointer.release() && input.takesKeys)
            cellTapped(cells.cursor);
    }

    cells: editor.cells
    leastMargin: input.inMargin ? 1 : 0

    // From the pointer only with the givens; otherwise from a screen reader.
    onCellPressed: cell => input.choose(cell)

    Keys.onSpacePressed: input.takesKeys ? input.type(0) : input.choose(cells.cursor)

    Lazy {
        x: board.grid.x - board.cellWidth
        y: board.grid.y - board.cellHeight
        width: board.grid.width + 2 * board.cellWidth
        height: board.grid.height + 2 * board.cellHeight
        active: board.editor.forSetter

        sourceComponent: EditorMarks {
            objectName: "editorMarks"
            editor: board.editor
            spareColour: Theme.hintOutline
            cursorColour: Theme.accent
        }
    }

    Lazy {
        x: board.grid.x
        y: board.grid.y
        width: board.grid.width
        height: board.grid.height
        active: board.editor.check.active

        sourceComponent: DoubtMarks {
            check: board.editor.check
        }
    }

    MouseArea {
        id: mouseArea

        anchors.fill: parent
        enabled: board.input.tool !== "givens"
        acceptedButtons: board.editor.forSetter ? Qt.LeftButton | Qt.RightButton : Qt.LeftButton
        preventStealing: true

        onPressed: mouse => {
            if (mouse.button === Qt.LeftButton)
                board.pressAt(mouse.x, mouse.y, (mouse.modifiers & (Qt.ShiftModifier | Qt.ControlModifier)) !== 0);
            else
                board.editor.pointer.eraseAt(board.inCells(mouse.x, mouse.y));
        }
        onPositionChanged: mouse => board.editor.pointer.dragTo(board.inCells(mouse.x, mouse.y))
        onReleased: board.release()
    }

    // A MouseArea loses a touch that follows a tap quickly, as the second half of a double tap.
    MultiPointTouchArea {
        anchors.fill: parent
        enabled: mouseArea.enabled
        mouseEnabled: false
        maximumTouchPoints: 1
        touchPoints: TouchPoint {
            id: finger
        }

        onPressed: board.pressAt(finger.x, finger.y, false)
        onUpdated: board.editor.pointer.dragTo(board.inCells(finger.x, finger.y))
        onReleased: board.release()
    }
}

import QtQuick
import Nonet

// Turns mouse and touch on a Board into its signals.
MouseArea {
    id: pointer

    required property BoardBase owner
    property int pressedCell: -1
    property bool dragged: false
    property bool waiting: false // For the release, before the press counts.
    property bool byFinger: false
    property point grip // Where the board was pressed; it stays under the finger while panning.

    // Where the pointer is, measured in cells.
    function spot(): point {
        return Qt.point((mouseX - owner.grid.x) / owner.cellWidth, (mouseY - owner.grid.y) / owner.cellHeight);
    }

    function press(modifiers: int): void {
        const at = spot();
        if (pressedCell >= 0)
            owner.cellPressed(pressedCell, extendsSelection(modifiers));
        owner.pointed(at);
    }

    // A drag counts only near a cell's middle, so a shaky tap or a diagonal stroke selects no neighbour.
    function cellAt(reach: real): int {
        const across = spot().x;
        const down = spot().y;
        const inside = across >= 0 && down >= 0 && across < owner.size && down < owner.size;
        const central = Math.abs(across % 1 - 0.5) <= reach && Math.abs(down % 1 - 0.5) <= reach;
        return inside && central ? Math.floor(down) * owner.size + Math.floor(across) : -1;
    }

    function extendsSelection(modifiers: int): bool {
        return (modifiers & (Qt.ShiftModifier | Qt.ControlModifier)) !== 0;
    }

    acceptedButtons: Qt.LeftButton | Qt.RightButton
    preventStealing: !owner.zoomable // A pinch takes over from the first finger.

    onPressed: mouse => {
        owner.forceActiveFocus();
        pressedCell = cellAt(0.5);
        dragged = false;
        byFinger = finger.active;
        grip = Qt.point(mouse.x, mouse.y);
        waiting = owner.pannable || owner.pressWrites;
        if (mouse.button === Qt.LeftButton && !waiting)
            press(mouse.modifiers);
    }
    onPositionChanged: {
        const cell = cellAt(0.35);
        if (owner.pannable) {
            dragged = dragged || Math.hypot(mouseX - grip.x, mouseY - grip.y) > Theme.dp(10);
            if (dragged)
                owner.panned(mouseX - grip.x, mouseY - grip.y);
        } else if (cell >= 0 && pressedCell >= 0 && cell !== pressedCell && (pressedButtons & Qt.LeftButton)) {
            dragged = true;
            owner.draggedOver(cell);
        }
    }
    onWheel: wheel => {
        const zooms = owner.zoomable && (wheel.modifiers & Qt.ControlModifier) !== 0;
        wheel.accepted = zooms || owner.pannable;
        if (zooms)
            owner.zoomRequested(1.2 ** (wheel.angleDelta.y / 120), Qt.point(wheel.x, wheel.y));
        else if (wheel.accepted)
            owner.panned(wheel.angleDelta.x / 2, wheel.angleDelta.y / 2);
    }
    onReleased: mouse => {
        if (waiting && !dragged && mouse.button === Qt.LeftButton)
            press(mouse.modifiers);
        if (dragged || pressedCell < 0 || extendsSelection(mouse.modifiers))
            return;
        if (mouse.button === Qt.RightButton)
            owner.pickerRequested(pressedCell, false);
        else
            owner.cellTapped(pressedCell);
        if (mouse.button === Qt.LeftButton && owner.aimsAtNotes && !byFinger && cellAt(0.5) === pressedCell)
            owner.noteClicked(owner.noteAt(spot()));
    }

    PointHandler {
        id: finger

        enabled: pointer.owner.aimsAtNotes
        acceptedDevices: PointerDevice.TouchScreen
    }
}

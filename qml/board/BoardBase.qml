import QtQuick
import Nonet

// A Board's settings, measures and signals: all that its parts need to know of it.
FocusScope {
    required property CellModel cells
    property bool interactive: true
    property bool concealed: false
    property bool centreNotes: false
    property bool quietCursor: false // While something else on the board deserves the eye.
    property color backdrop: Theme.page // What lies behind the rounded corners.

    readonly property int size: cells.size
    readonly property real pixel: 1 / Screen.devicePixelRatio
    readonly property real thinLine: Math.max(pixel, snapped(1))
    readonly property real thickLine: Math.max(2 * pixel, snapped(cellSide < 24 ? 1.5 : cellSide > 100 ? 3 : 2))
    readonly property real cellWidth: width / size
    readonly property real cellHeight: height / size
    readonly property real cellSide: Math.min(cellWidth, cellHeight)
    readonly property real radius: Math.min(Theme.dp(10), cellSide / 5)
    readonly property int noteRows: Math.ceil(size / cells.noteColumns)
    // By CellModel.Shade.
    readonly property var shadeFills: [Theme.surface, Theme.peerFill, Theme.sameDigitFill, Theme.selectionFill, Theme.errorFill, Theme.hintFill]

    signal cellPressed(int cell, bool extend)
    signal cellTapped(int cell)
    signal draggedOver(int cell)
    signal pickerRequested(int cell, bool byKeys)
    signal moveRequested(int rows, int columns, bool extend)

    function snapped(length: real): real {
        return Math.round(length / pixel) * pixel;
    }

    function cellRect(cell: int): rect {
        const column = cell % size;
        const row = Math.floor(cell / size);
        const left = snapped(column * cellWidth);
        const top = snapped(row * cellHeight);
        return Qt.rect(left, top, snapped((column + 1) * cellWidth) - left, snapped((row + 1) * cellHeight) - top);
    }

    // The centre of a note's fixed place, within its cell.
    function noteOffset(digit: int): point {
        const across = ((digit - 1) % cells.noteColumns + 0.5) / cells.noteColumns;
        const down = (Math.floor((digit - 1) / cells.noteColumns) + 0.5) / noteRows;
        return Qt.point(cellWidth * (0.06 + 0.88 * across), cellHeight * (0.06 + 0.88 * down));
    }

    function notePoint(cell: int, digit: int): point {
        const origin = cellRect(cell);
        const offset = noteOffset(digit);
        return Qt.point(origin.x + offset.x, origin.y + offset.y);
    }
}

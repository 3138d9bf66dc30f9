import QtQuick
import Nonet

// A Board's settings, measures and signals: all that its parts need to know of it.
FocusScope {
    required property CellModel cells
    property bool interactive: true
    property bool concealed: false
    property bool centreNotes: false
    property bool aimsAtNotes: false // Notes then keep their places whatever happens, to be clicked.
    property bool quietCursor: false // While something else on the board deserves the eye.
    property list<int> tints // For each cell, its region's or cage's tint from 1, or 0. Empty for none at all.
    property bool pressWrites: false // A press then waits for its release, since it may be the start of a pinch.
    property bool zoomable: false
    property bool pannable: false // A drag then moves the board, and selects nothing.
    property real leastMargin: 0 // In cells, on every side: room to press where there is no clue yet.
    property color backdrop: Theme.page // What lies behind the rounded corners.

    readonly property int size: cells.size
    readonly property real pixel: 1 / Screen.devicePixelRatio
    readonly property real thinLine: Math.max(pixel, snapped(1))
    readonly property real thickLine: Math.max(2 * pixel, snapped(cellSide < 24 ? 1.5 : cellSide > 100 ? 3 : 2))
    // Outside clues take room on their own sides only, and the cells keep their proportions.
    readonly property rect extent: {
        const left = Math.min(cells.extent.left, -leastMargin);
        const top = Math.min(cells.extent.top, -leastMargin);
        return Qt.rect(left, top, Math.max(cells.extent.right, size + leastMargin) - left, Math.max(cells.extent.bottom, size + leastMargin) - top);
    }
    readonly property real cellWidth: width / Math.max(extent.width, extent.height * Math.min(1, width / Math.max(1, height)))
    readonly property real cellHeight: height / Math.max(extent.height, extent.width * Math.min(1, height / Math.max(1, width)))
    // Where the cells are.
    readonly property rect grid: Qt.rect(snapped((width - extent.width * cellWidth) / 2 - extent.x * cellWidth), snapped((height - extent.height * cellHeight) / 2 - extent.y * cellHeight), size * cellWidth, size * cellHeight)
    readonly property real cellSide: Math.min(cellWidth, cellHeight)
    readonly property real radius: Math.min(Theme.dp(10), cellSide / 5)
    readonly property int noteRows: Math.ceil(size / cells.noteColumns)
    readonly property bool outlined: cells.outlined
    readonly property real noteInset: Math.max(0.06, cells.edgeRoom)
    // The part of a cell that is for notes, as fractions. An outline and its caption take the rest.
    readonly property rect noteArea: outlined ? Qt.rect(0.13, 0.275, 0.74, 0.615) : Qt.rect(noteInset, noteInset, 1 - 2 * noteInset, 1 - 2 * noteInset)
    readonly property real noteSlot: Math.min(cellSide / 3, cellWidth * noteArea.width / cells.noteColumns / 0.88, cellHeight * noteArea.height / noteRows / 0.88)
    readonly property real noteSize: noteSlot * (outlined ? 1.03 : size > 9 || noteInset > 0.1 ? 0.92 : 0.8)
    readonly property real digitSize: cellSide * (outlined ? 0.54 : size > 9 && cellSide < 32 ? 0.68 : 0.6)
    readonly property real digitDrop: outlined ? cellHeight * 0.07 : 0
    readonly property bool tinted: tints.length > 0 && !quietCursor // A hint names cells by their colour.
    // By Shade. Tints lie under the cells, and show through the first two.
    readonly property var shadeFills: [tinted ? "transparent" : Theme.surface, tinted ? Qt.alpha(Theme.accent, 0.11) : Theme.peerFill, Theme.sameDigitFill, Theme.selectionFill, Theme.errorFill, Theme.hintFill]

    signal cellPressed(int cell, bool extend)
    signal cellTapped(int cell)
    // After a tap, if it was no finger's: the digit whose place was hit.
    signal noteClicked(int digit)
    // After the signals above, for any press. `at` is measured in cells.
    signal pointed(point at)
    signal draggedOver(int cell)
    signal pickerRequested(int cell, bool byKeys)
    signal moveRequested(int rows, int columns, bool extend)
    signal panned(real across, real down)
    signal zoomRequested(real factor, point at)

    function snapped(length: real): real {
        return Math.round(length / pixel) * pixel;
    }

    function fillOf(shade: int, colour: int): color {
        return shade === Shade.Band ? Theme.tonal : shade === Shade.Pattern ? Theme.selectionFill : colour !== 0 && (shade < Shade.Error || shade === Shade.Filtered) ? Theme.cellColours[colour - 1] : shade === Shade.Filtered ? Theme.filterFill : shadeFills[shade];
    }

    function cellRect(cell: int): rect {
        const column = cell % size;
        const row = Math.floor(cell / size);
        const left = snapped(column * cellWidth);
        const top = snapped(row * cellHeight);
        return Qt.rect(grid.x + left, grid.y + top, snapped((column + 1) * cellWidth) - left, snapped((row + 1) * cellHeight) - top);
    }

    // The centre, within a cell, of one of the places in a grid of notes.
    function placeOffset(place: int, columns: int, rows: int): point {
        const across = (place % columns + 0.5) / columns;
        const down = (Math.floor(place / columns) + 0.5) / rows;
        return Qt.point(cellWidth * (noteArea.x + noteArea.width * across), cellHeight * (noteArea.y + noteArea.height * down));
    }

    function noteOffset(digit: int): point {
        return placeOffset(digit - 1, cells.noteColumns, noteRows);
    }

    // The digit whose place is nearest to a point that is measured in cells.
    function noteAt(at: point): int {
        const place = (share, count) => Math.max(0, Math.min(Math.floor(share * count), count - 1));
        return 1 + place((at.x % 1 - noteArea.x) / noteArea.width, cells.noteColumns) + cells.noteColumns * place((at.y % 1 - noteArea.y) / noteArea.height, noteRows);
    }

    function notePoint(cell: int, digit: int): point {
        const origin = cellRect(cell);
        const offset = noteOffset(digit);
        return Qt.point(origin.x + offset.x, origin.y + offset.y);
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// What an explanation adds to a board beyond its cells: outlines, lines, arrows, and numbers for the rows and columns.
Item {
    id: sheet

    required property BoardBase board
    required property Explanation explanation
    // The free space to the left of the board, and above it.
    required property real margin
    property real topMargin: margin
    readonly property int numberSize: Math.max(9, Math.min(margin - Theme.dp(4), Theme.dp(12)))
    // The words point at the drawing, so a phone's narrow margin has numbers only where they name a cell.
    readonly property bool numbered: margin >= 16 || (margin >= 7 && (explanation.namesCells || explanation.text === ""))

    objectName: "explanationLayer"

    Repeater {
        model: sheet.numbered ? 2 * sheet.board.size : 0

        ButtonLabel {
            required property int index
            readonly property int line: Math.floor(index / 2)
            readonly property bool ofRow: index % 2 === 0

            objectName: (ofRow ? "rowNumber" : "columnNumber") + (line + 1)
            x: ofRow ? -sheet.margin : line * sheet.board.cellWidth
            y: ofRow ? line * sheet.board.cellHeight : -height - 1
            width: ofRow ? Math.max(sheet.margin - 1, implicitWidth) : sheet.board.cellWidth
            height: ofRow ? sheet.board.cellHeight : Math.min(sheet.topMargin - 1, sheet.numberSize + Theme.dp(3))
            text: line + 1
            color: Theme.muted
            font.pixelSize: sheet.numberSize
            wrapMode: Text.NoWrap
            horizontalAlignment: Text.AlignHCenter

            // Two figures keep their size in a narrow margin, on a tab that overlaps the board's edge.
            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                z: -1
                width: parent.width + 1
                height: sheet.numberSize + 2
                visible: parent.x + parent.width > 0 && parent.x < 0
                radius: 2
                color: sheet.board.backdrop
            }
        }
    }

    PictureLines {
        anchors.fill: parent
        board: sheet.board
        strokes: sheet.explanation.strokes
    }

    Lazy {
        anchors.fill: parent
        active: sheet.explanation.linked

        sourceComponent: ChainArrows {
            board: sheet.board
            explanation: sheet.explanation
        }
    }
}

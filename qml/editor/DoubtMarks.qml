pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// A question mark in the corner of each doubtful cell of the 9x9 grid that it covers.
Item {
    id: marks

    required property PictureCheck check
    readonly property var cells: Array.from(check.doubts)
    readonly property real side: Math.round(Math.max(Theme.dp(10), width / 9 * 0.3))

    Repeater {
        model: marks.cells.length

        Rectangle {
            required property int index
            readonly property int cell: marks.cells[index] ?? 0

            objectName: "doubt" + cell
            x: Math.round(cell % 9 * marks.width / 9 - width * 0.15)
            y: Math.round(Math.floor(cell / 9) * marks.height / 9 - height * 0.15)
            width: marks.side
            height: width
            radius: width / 2
            color: Theme.text

            Text {
                anchors.centerIn: parent
                text: "?"
                color: Theme.surface
                font.pixelSize: Math.round(marks.side * 0.85)
                font.weight: Font.Bold
                textFormat: Text.PlainText
            }
        }
    }
}

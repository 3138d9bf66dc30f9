pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The picture that the draft was read from, with frames for the cursor, the doubts and the likeliest slips.
Item {
    id: pane

    required property EditorModel editor
    readonly property var doubts: Array.from(editor.check.doubts).concat(Array.from(editor.verdict.suspects))

    signal cellTapped(int cell)

    component Frame: Rectangle {
        required property int cell
        required property real step

        x: Math.round(cell % 9 * step) - 1
        y: Math.round(Math.floor(cell / 9) * step) - 1
        width: Math.round(step) + 2
        height: width
        radius: Theme.dp(3)
        color: "transparent"
    }

    objectName: "picture"

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("The picture that the digits were read from")

    PictureView {
        anchors.fill: parent
        check: pane.editor.check
        white: Theme.paper
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -1
        color: "transparent"
        border.color: Theme.boxLine
    }

    // These lie on the picture, which is the same in every theme.
    Repeater {
        model: pane.doubts.length

        Frame {
            required property int index

            cell: pane.doubts[index] ?? 0
            step: pane.width / 9
            border.color: Theme.doubtOnPaper
            border.width: Theme.dp(1.5)
        }
    }

    Frame {
        objectName: "pictureCursor"
        cell: Math.max(0, pane.editor.cells.cursor)
        step: pane.width / 9
        border.color: Theme.cursorOnPaper
        border.width: Theme.dp(3)
    }

    MouseArea {
        anchors.fill: parent
        onClicked: mouse => pane.cellTapped(Math.min(8, Math.floor(9 * mouse.y / height)) * 9 + Math.min(8, Math.floor(9 * mouse.x / width)))
    }
}

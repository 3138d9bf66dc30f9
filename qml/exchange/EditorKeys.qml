import QtQuick
import Nonet

// The digits, with Backspace at the top right and a large Skip key in the room that is left.
Item {
    id: keys

    required property EditorModel editor
    required property int digitColumns
    readonly property real step: (width + digits.spacing) / (digitColumns + 1)

    Keypad {
        id: digits

        width: Math.round(keys.digitColumns * keys.step - spacing)
        height: parent.height
        size: keys.editor.cells.size
        columns: keys.digitColumns
        onPressed: key => keys.editor.type(key)
        onHeld: key => keys.editor.type(key)
    }

    DigitKey {
        objectName: "backspace"
        x: digits.width + digits.spacing
        width: parent.width - x
        height: Math.round(digits.stepY - digits.spacing)
        digit: 0
        onClicked: keys.editor.backspace()
    }

    BaseButton {
        id: skip

        objectName: "skip"
        x: Math.round((digits.size % digits.columns || digits.columns) * keys.step)
        y: Math.round(digits.stepY)
        width: parent.width - x
        height: parent.height - y
        padding: Theme.dp(4)
        text: qsTr("Skip")
        fill: Theme.tonal
        hoverFill: Theme.sameDigitFill
        outline: Theme.line
        onClicked: keys.editor.type(0)

        Accessible.description: qsTr("Leaves the cell empty.")

        contentItem: ButtonLabel {
            text: skip.text
            color: Theme.accent
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 8
            wrapMode: Text.NoWrap
            horizontalAlignment: Text.AlignHCenter
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The digits, with Backspace at the top right. The room that is left is for Skip, Join or Turn.
Item {
    id: keys

    required property EditorModel editor
    required property Command aside // Join or Turn.
    required property int mostRows
    readonly property bool sums: editor.input.sums
    // At least two rows, so that there is a place under Backspace.
    readonly property int rows: digits.size > 9 ? Math.max(3, mostRows) : digits.size > 6 ? Math.min(3, mostRows) : 2
    readonly property int digitColumns: Math.ceil(digits.size / rows)
    readonly property real step: (width + digits.spacing) / (digitColumns + 1)
    // For sums, 0 follows 9 if the last row has room, and otherwise goes under Backspace.
    readonly property bool zeroInRow: digits.size % digitColumns !== 0

    component SideKey: BaseButton {
        id: key

        x: digits.width + digits.spacing
        width: keys.width - x
        height: keys.height - y
        padding: Theme.dp(4)
        fill: marked ? Theme.selectionFill : Theme.tonal
        hoverFill: Theme.sameDigitFill
        outline: marked ? Theme.accent : Theme.line

        contentItem: ButtonLabel {
            text: key.text
            color: Theme.accent
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 8
            wrapMode: Text.NoWrap
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Keypad {
        id: digits

        width: Math.round(keys.digitColumns * keys.step - spacing)
        height: parent.height
        size: keys.sums ? 9 : keys.editor.cells.size
        columns: keys.digitColumns
        onPressed: key => keys.editor.input.type(key)
        onHeld: key => keys.editor.input.type(key)
    }

    DigitKey {
        id: backspace

        objectName: "backspace"
        x: digits.width + digits.spacing
        width: parent.width - x
        height: Math.round(digits.stepY - digits.spacing)
        digit: 0
        onClicked: keys.editor.input.backspace()
    }

    DigitKey {
        objectName: "zero"
        x: keys.zeroInRow ? Math.round(digits.size % digits.columns * keys.step) : backspace.x
        y: Math.round(keys.zeroInRow ? keys.height - height : digits.stepY)
        width: backspace.width
        height: backspace.height
        visible: keys.sums
        digit: 0
        erases: false
        onClicked: keys.editor.input.type(0)
    }

    SideKey {
        objectName: "skip"
        x: Math.round((keys.rows === 2 && keys.zeroInRow ? digits.size % digits.columns : digits.columns) * keys.step)
        y: Math.round(digits.stepY)
        visible: keys.editor.input.tool === "givens"
        text: keys.editor.check.active ? qsTr("Empty", "a cell") : qsTr("Skip")
        onClicked: keys.editor.input.type(0)

        Accessible.description: qsTr("Leaves the cell empty.")
    }

    SideKey {
        objectName: keys.aside.objectName
        y: Math.round(digits.stepY * (keys.sums && !keys.zeroInRow ? 2 : 1))
        visible: keys.editor.input.tool !== "givens"
        action: keys.aside

        Accessible.description: keys.editor.input.inMargin ? qsTr("Turns the clue to its next direction through the selected cell.") : qsTr("Each cell that you choose joins the one before.")
    }
}

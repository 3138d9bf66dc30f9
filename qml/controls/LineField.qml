import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Nonet

// One line of text under a label. It may wrap, but holds no line break.
Field {
    id: field

    property alias placeholder: input.placeholderText
    property alias text: input.text
    // With what an input method has yet to commit.
    readonly property alias typed: input.displayText
    property alias maximumLength: input.maximumLength
    property alias wrapMode: input.wrapMode
    property alias inputMethodHints: input.inputMethodHints

    signal edited(string text)
    // Enter was pressed, or the focus went elsewhere.
    signal finished
    signal accepted

    function takeFocus(): void {
        input.forceActiveFocus();
    }

    T.TextField {
        id: input

        objectName: field.objectName + ".input"
        Layout.fillWidth: true
        implicitHeight: Math.max(Theme.touchSize, contentHeight + 2 * Theme.gap)
        leftPadding: Theme.dp(12)
        rightPadding: leftPadding
        verticalAlignment: TextInput.AlignVCenter
        maximumLength: 120
        color: Theme.text
        selectionColor: Theme.accent
        selectedTextColor: Theme.textOnAccent
        font.pixelSize: Theme.bodySize
        font.family: hint.font.family // A control would take the system's font, not Nonet's.
        selectByMouse: true
        onDisplayTextChanged: field.edited(displayText)
        onEditingFinished: field.finished()
        onAccepted: field.accepted()

        Accessible.name: field.label

        background: Rectangle {
            radius: Theme.dp(10)
            color: Theme.page
            border.color: input.activeFocus ? Theme.accent : Theme.boxLine
            border.width: input.activeFocus ? Theme.dp(2) : 1

            ButtonLabel {
                id: hint

                anchors.fill: parent
                anchors.leftMargin: input.leftPadding
                visible: input.displayText === ""
                text: input.placeholderText
                color: Theme.muted
            }
        }
    }
}

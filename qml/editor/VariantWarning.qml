import QtQuick
import Nonet

// Stays in view for as long as the picture shows a rule that the draft lacks.
Rectangle {
    id: warning

    required property EditorModel editor
    readonly property string text: editor.check.warning

    objectName: "variantWarning"
    implicitHeight: Math.max(words.implicitHeight + Theme.gap, add.height + Theme.dp(2))
    radius: Theme.radius
    color: Theme.hintFill
    border.color: Theme.hintOutline

    BodyText {
        id: words

        x: Theme.dp(10)
        width: add.x - x - Theme.dp(4)
        anchors.verticalCenter: parent.verticalCenter
        text: warning.text
        font.pixelSize: Theme.smallSize
        font.weight: Font.DemiBold
    }

    PillButton {
        id: add

        objectName: "addRule"
        x: parent.width - width - Theme.dp(4)
        width: Math.min(implicitWidth, parent.width * 0.45)
        anchors.verticalCenter: parent.verticalCenter
        horizontalPadding: Theme.dp(10)
        textSize: Theme.smallSize
        enabled: warning.editor.check.missingRule !== "" || !warning.editor.forSetter
        fill: Theme.surface
        text: qsTr("Add rules")
        onClicked: warning.editor.addPicturedRule()
    }
}

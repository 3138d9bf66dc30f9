import QtQuick
import QtQuick.Layouts
import Nonet

// A slider between two buttons that take single steps. Put the value in `label`.
Field {
    id: field

    property alias from: slider.from
    property alias to: slider.to
    property alias stepSize: slider.stepSize
    required property int current

    signal chosen(int value)

    RowLayout {
        spacing: 0

        IconButton {
            objectName: field.objectName + ".less"
            text: qsTr("Less")
            glyph: "remove"
            autoRepeat: true
            focusPolicy: Qt.NoFocus
            onClicked: slider.nudge(-1)

            Accessible.description: field.label
        }

        ValueSlider {
            id: slider

            Layout.fillWidth: true
            current: field.current
            label: field.label
            onChosen: value => field.chosen(value)
        }

        IconButton {
            objectName: field.objectName + ".more"
            text: qsTr("More")
            glyph: "add"
            autoRepeat: true
            focusPolicy: Qt.NoFocus
            onClicked: slider.nudge(1)

            Accessible.description: field.label
        }
    }
}

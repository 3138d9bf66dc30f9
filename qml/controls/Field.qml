import QtQuick
import QtQuick.Layouts
import Nonet

// A label and a line of detail over the children, lined up with the rows of a Section.
ColumnLayout {
    id: field

    property string label
    property string detail

    Layout.fillWidth: true
    // Qt never arranges a layout of no height, and a Flow of chips has none until it is arranged.
    Layout.minimumHeight: 1
    Layout.margins: Theme.dp(12)
    Layout.topMargin: Theme.gap
    Layout.bottomMargin: Theme.gap
    spacing: Theme.dp(4)

    BodyText {
        Layout.fillWidth: true
        visible: text !== ""
        text: field.label
    }

    BodyText {
        Layout.fillWidth: true
        visible: text !== ""
        text: field.detail
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}

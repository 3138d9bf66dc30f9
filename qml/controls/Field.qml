import QtQuick
import QtQuick.Layouts
import Nonet

// A label and a line of detail over the children, lined up with the rows of a Section.
// Like Section, it is not itself a layout: Qt gives up on layouts that are nested deeply round wrapped text.
Item {
    id: field

    property string label
    property string detail
    property color detailColor: Theme.muted
    property alias spacing: column.spacing
    default property alias rows: column.data

    Layout.fillWidth: true
    Layout.margins: Theme.dp(12)
    Layout.topMargin: Theme.gap
    Layout.bottomMargin: Theme.gap
    implicitHeight: column.height

    ColumnLayout {
        id: column

        // Qt never arranges a layout of no size, and a Flow of chips has no height until it is arranged.
        width: Math.max(1, field.width)
        height: Math.max(1, implicitHeight)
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
            color: field.detailColor
            font.pixelSize: Theme.smallSize
        }
    }
}

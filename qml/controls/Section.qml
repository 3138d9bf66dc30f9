import QtQuick
import QtQuick.Layouts
import Nonet

// A titled card of rows and fields.
ColumnLayout {
    id: section

    property string title
    default property alias rows: column.data

    Layout.fillWidth: true
    spacing: Theme.dp(6)

    Heading {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.margin
        visible: text !== ""
        text: section.title
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    Card {
        Layout.fillWidth: true
        implicitHeight: column.implicitHeight + 2 * column.y

        ColumnLayout {
            id: column

            x: Theme.dp(4)
            y: x
            width: parent.width - 2 * x
            height: Math.max(1, implicitHeight) // As in Field.
            spacing: 0
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Nonet

// A heading with a counter at its end. Not a RowLayout, which in Qt 6.4 can miss a change when it is nested.
Item {
    id: row

    property alias text: heading.text
    property alias color: heading.color
    property alias counter: count.text

    Layout.fillWidth: true
    implicitHeight: heading.implicitHeight

    Heading {
        id: heading

        width: row.width - (count.visible ? count.width + Theme.gap : 0)
    }

    BodyText {
        id: count

        anchors.right: parent.right
        anchors.baseline: heading.baseline
        visible: text !== ""
        color: Theme.muted
        font.pixelSize: Theme.smallSize
        wrapMode: Text.NoWrap
    }
}

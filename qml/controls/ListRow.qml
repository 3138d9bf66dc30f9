pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// A full-width row: an icon, a label with a line of detail, and any children at the end.
BaseButton {
    id: row

    property string detail
    default property alias trailing: layout.data

    Layout.fillWidth: true
    implicitWidth: Theme.dp(120)
    horizontalPadding: Theme.dp(12)
    verticalPadding: Theme.gap
    tip: ""

    Accessible.description: detail

    contentItem: RowLayout {
        id: layout

        spacing: Theme.dp(14)

        Lazy {
            active: row.glyph !== ""
            visible: active

            sourceComponent: Icon {
                name: row.glyph
                color: Theme.muted
            }
        }

        ColumnLayout {
            spacing: Theme.dp(2)

            ButtonLabel {
                Layout.fillWidth: true
                text: row.text
                color: row.ink
            }

            ButtonLabel {
                Layout.fillWidth: true
                visible: text !== ""
                text: row.detail
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }
    }
}

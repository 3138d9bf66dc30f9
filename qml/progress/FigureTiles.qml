pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// Large figures over their labels, from a list of {key, label, value}.
GridLayout {
    id: tiles

    required property var figures
    // The width of the page's column. Reading the layout's own would rearrange it while it is arranged.
    required property real room

    Layout.fillWidth: true
    Layout.fillHeight: false
    columns: Math.max(1, Math.min(3, figures.length, Math.floor(room / Theme.sp(92))))
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap

    Repeater {
        model: tiles.figures.length

        Card {
            id: tile

            required property int index
            readonly property var figure: tiles.figures[index]
            readonly property string value: figure.value

            objectName: "figure." + figure.key
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            implicitHeight: words.implicitHeight + 2 * words.y

            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("%1: %2").arg(figure.label).arg(value)

            Column {
                id: words

                x: Theme.dp(12)
                y: Theme.dp(10)
                width: parent.width - 2 * x

                ButtonLabel {
                    width: parent.width
                    height: Theme.sp(32)
                    text: tile.value
                    color: Theme.accent
                    font.pixelSize: Theme.sp(24)
                    font.weight: Font.DemiBold
                    fontSizeMode: Text.HorizontalFit
                    wrapMode: Text.NoWrap
                }

                ButtonLabel {
                    width: parent.width
                    text: tile.figure.label
                    color: Theme.muted
                    font.pixelSize: Theme.captionSize
                }
            }
        }
    }
}

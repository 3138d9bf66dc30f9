import QtQuick
import QtQuick.Layouts
import Nonet

// A heading with the children at its end, or under it where they would not fit.
Item {
    id: row

    property string title
    property string subtitle
    property alias titleFont: heading.font
    property real leastHeight: 0
    default property alias buttons: buttonRow.data
    readonly property bool stacked: metrics.advanceWidth + Theme.dp(4) + buttonRow.width > width

    Layout.fillWidth: true
    implicitHeight: stacked ? words.height + buttonRow.height : Math.max(leastHeight, words.height, buttonRow.height)

    TextMetrics {
        id: metrics

        font: heading.font
        text: row.title
    }

    Column {
        id: words

        y: row.stacked ? 0 : Math.round((row.height - height) / 2)
        width: row.stacked ? row.width : row.width - buttonRow.width

        Heading {
            id: heading

            width: words.width
            text: row.title
        }

        BodyText {
            width: words.width
            visible: text !== ""
            text: row.subtitle
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }

    Row {
        id: buttonRow

        x: row.width - width
        y: row.stacked ? words.height : Math.round((row.height - height) / 2)
    }
}

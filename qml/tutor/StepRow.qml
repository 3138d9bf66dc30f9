import QtQuick
import Nonet

// A row of All steps: a technique, or one of its steps with what it concludes and from what.
BaseButton {
    id: row

    required property int index
    required property bool heading
    required property string label
    required property string detail
    required property string rating
    required property string spoken
    required property bool open
    required property bool chosen
    property bool current: false
    property bool dense: false // In a short list, where every row counts.

    signal confirmed

    objectName: "allSteps.row" + index
    implicitHeight: Math.max(Theme.dp(dense ? 30 : 40), words.height + Theme.dp(6))
    leftPadding: Theme.dp(4)
    rightPadding: Theme.dp(12)
    focusPolicy: Qt.NoFocus
    text: label
    marked: chosen
    ticked: chosen || open

    Accessible.name: spoken
    Accessible.checkable: true

    Keys.onReturnPressed: event => {
        if (!event.isAutoRepeat)
            confirmed();
    }
    Keys.onEnterPressed: confirmed()
    Keys.onSelectPressed: confirmed()
    Keys.onSpacePressed: confirmed()

    TextMetrics {
        id: nameMetrics

        font: name.font
        text: name.text
    }

    TextMetrics {
        id: detailMetrics

        font.pixelSize: Theme.captionSize
        text: row.detail
    }

    contentItem: Item {
        Icon {
            id: arrow

            anchors.verticalCenter: parent.verticalCenter
            visible: row.heading
            name: row.open ? "down" : "next"
            color: Theme.muted
        }

        // The detail follows on the same line, if all of it fits there.
        Flow {
            id: words

            anchors.verticalCenter: parent.verticalCenter
            x: arrow.width + Theme.dp(4)
            width: figure.x - x - Theme.gap

            ButtonLabel {
                id: name

                width: Math.min(Math.ceil(nameMetrics.advanceWidth) + Theme.gap, words.width)
                text: row.heading ? row.label + " · " + row.detail : row.label
                color: row.ink
                font.pixelSize: Theme.sp(14)
                font.weight: row.heading ? Font.DemiBold : Font.Normal
            }

            ButtonLabel {
                width: Math.min(Math.ceil(detailMetrics.advanceWidth) + 1, words.width)
                height: Theme.sp(18)
                visible: !row.heading && text !== ""
                text: row.detail
                color: Theme.muted
                font.pixelSize: Theme.captionSize
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
            }
        }

        ButtonLabel {
            id: figure

            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            text: row.rating
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }

    Rectangle {
        anchors.fill: parent
        visible: row.current
        radius: row.radius
        color: "transparent"
        border.color: Theme.text
        border.width: Theme.dp(2)
    }
}

import QtQuick
import QtQuick.Layouts
import Nonet

// A title, some sentences and the children as buttons. The sentences scroll when room is short.
Card {
    id: card

    property string title
    property string counter
    property string text
    property color tone: Theme.text
    property bool closable: true
    property bool buttonsAtFoot: false // They then stay under the finger as the sentences change.
    default property alias buttons: flow.data
    readonly property real padding: Theme.dp(width < 300 ? 8 : 12)

    signal closed

    function scrollByKey(key: int): bool {
        return words.scrollByKey(key);
    }

    implicitHeight: words.implicitHeight + flow.implicitHeight + 2 * padding
    border.color: Theme.highContrast || !Theme.glows ? Theme.line : Theme.cardLine

    onTextChanged: words.contentY = 0

    // In a tiny window the card lies over the board, which must not be pressed through it.
    MouseArea {
        anchors.fill: parent
    }

    ScrollColumn {
        id: words

        x: card.padding
        y: card.padding
        width: card.width - card.padding
        height: Math.min(implicitHeight, card.height - flow.height - 2 * card.padding)
        spacing: Theme.dp(4)

        Item {
            Layout.fillWidth: true
            implicitHeight: heading.implicitHeight
            Layout.rightMargin: card.closable ? Theme.dp(40) : card.padding
            visible: card.title !== ""

            Heading {
                id: heading

                width: parent.width - (card.counter !== "" ? count.width + Theme.gap : 0)
                text: card.title
                color: card.tone
            }

            BodyText {
                id: count

                anchors.right: parent.right
                anchors.baseline: heading.baseline
                text: card.counter
                wrapMode: Text.NoWrap
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }

        BodyText {
            objectName: "messageText"
            Layout.fillWidth: true
            Layout.rightMargin: card.closable && card.title === "" ? Theme.dp(40) : card.padding
            visible: text !== ""
            text: card.text
            font.pixelSize: Theme.sp(14.5)
            lineHeight: 1.1
        }
    }

    Flow {
        id: flow

        x: card.padding
        y: (card.buttonsAtFoot ? card.height - card.padding - height : words.y + words.height) + Theme.dp(5)
        width: card.width - 2 * card.padding
        spacing: Theme.dp(6)
    }

    IconButton {
        objectName: "closeMessage"
        anchors.right: parent.right
        implicitWidth: Theme.dp(42)
        implicitHeight: implicitWidth
        visible: card.closable
        text: qsTr("Close")
        glyph: "close"
        ink: Theme.muted
        onClicked: card.closed()
    }
}

import QtQuick
import QtQuick.Layouts
import Nonet

// A title, some sentences and the children as buttons. The sentences scroll when room is short.
Message {
    id: card

    property string subtitle
    property color tone: Theme.text
    property bool buttonsAtFoot: false // They then stay under the finger as the sentences change.
    default property alias buttons: flow.data
    // At the bottom right, whatever the other buttons do. It is the first to get the focus.
    property alias mainButton: main.data
    property alias headerButton: header.data
    // Under the sentences, and scrolling with them.
    property alias details: more.data
    readonly property real footHeight: Math.max(flow.implicitHeight, main.height)
    readonly property real headerRoom: (closable ? Theme.dp(40) : padding) + header.width
    readonly property real padding: Theme.dp(width < 300 ? 8 : 12)

    scroller: words
    implicitHeight: words.implicitHeight + footHeight + 2 * padding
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
        height: Math.min(implicitHeight, card.height - card.footHeight - 2 * card.padding)
        spacing: Theme.dp(4)

        CountedHeading {
            Layout.rightMargin: card.headerRoom
            visible: card.title !== ""
            text: card.title
            color: card.tone
            counter: card.width >= Theme.dp(240) ? card.counter : ""
        }

        BodyText {
            objectName: "messageSubtitle"
            Layout.fillWidth: true
            Layout.topMargin: -Theme.dp(4)
            Layout.rightMargin: card.padding
            visible: text !== ""
            text: card.subtitle
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }

        BodyText {
            objectName: "messageText"
            Layout.fillWidth: true
            Layout.rightMargin: card.closable && card.title === "" ? Theme.dp(40) : card.padding
            visible: text !== ""
            text: card.text
            font.pixelSize: Theme.sp(14.5)
            lineHeight: 1.1

            Accessible.name: card.spokenText
        }

        Column {
            id: more

            Layout.fillWidth: true
            Layout.preferredWidth: 0
            Layout.rightMargin: card.padding
            Layout.topMargin: implicitHeight > 0 ? 0 : -words.spacing
        }
    }

    Row {
        id: main

        x: card.width - card.padding - width
        y: card.height - card.padding - height + Theme.dp(5)
    }

    Flow {
        id: flow

        x: card.padding
        y: (card.buttonsAtFoot ? card.height - card.padding - height : words.y + words.height) + Theme.dp(5)
        width: main.x - card.padding - (main.width > 0 ? Theme.dp(4) : 0)
        spacing: Theme.dp(6)
    }

    // These scroll away with the title, or they would lie over the sentences.
    Item {
        id: corner

        readonly property bool focused: Navigation.contains(corner, words.focused)
        readonly property real lift: card.title !== "" ? words.contentY : 0

        width: card.width
        height: Math.max(header.height, closeButton.height)
        clip: lift > 0

        onFocusedChanged: {
            if (focused)
                words.contentY = 0;
        }

        Row {
            id: header

            x: card.width - width - (card.closable ? Theme.dp(40) : 0)
            y: -corner.lift
        }

        IconButton {
            id: closeButton

            objectName: "closeMessage"
            x: card.width - width
            y: -corner.lift
            implicitWidth: Theme.dp(42)
            implicitHeight: implicitWidth
            visible: card.closable
            text: qsTr("Close")
            glyph: "close"
            ink: Theme.muted
            onClicked: card.closed()
        }
    }
}

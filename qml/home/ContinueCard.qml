import QtQuick
import Nonet

// A row of a RecentModel, as the game to go on with.
Card {
    id: card

    required property string givens
    required property string entries
    required property string heading
    required property string detail
    required property real progress
    property bool roomy: false
    readonly property real pictureSize: Theme.dp(roomy ? 168 : 112)
    readonly property real padding: Theme.dp(width < 300 ? 8 : 14)
    readonly property bool pictured: width >= pictureSize + Theme.sp(170)

    signal resumed

    objectName: "continueCard"
    implicitHeight: Math.max(pictured ? pictureSize : 0, words.height + button.height + Theme.dp(12)) + 2 * padding
    radius: Theme.dp(16)

    BoardPicture {
        x: card.padding
        y: card.padding
        width: card.pictureSize
        height: width
        visible: card.pictured
        givens: card.givens
        entries: card.entries

        TapHandler {
            onTapped: card.resumed()
        }
    }

    Column {
        id: words

        x: card.padding + (card.pictured ? card.pictureSize + Theme.margin : 0)
        y: card.padding + Theme.dp(4)
        width: card.width - x - card.padding
        spacing: Theme.dp(2)

        Heading {
            width: words.width
            text: card.heading
            font.pixelSize: Theme.titleSize
            maximumLineCount: 2
            elide: Text.ElideRight
        }

        BodyText {
            width: words.width
            text: card.detail
            color: Theme.muted
            font.pixelSize: Theme.smallSize
            bottomPadding: card.roomy ? Theme.dp(12) : 0
        }

        ProgressLine {
            width: words.width
            visible: card.roomy && card.progress >= 0
            label: card.detail
            value: card.progress
        }
    }

    PillButton {
        id: button

        objectName: "continue"
        x: words.x
        y: card.height - card.padding - height + topInset
        width: words.width
        height: Math.max(implicitHeight, Theme.dp(52))
        radius: height / 2
        primary: true
        text: qsTr("Continue")
        onClicked: card.resumed()

        Accessible.description: card.heading + "\n" + card.detail
    }
}

import QtQuick
import QtQuick.Layouts
import Nonet

// Says what is due for review, and starts it.
Card {
    id: card

    required property AppModel app
    readonly property bool due: app.course.dueCount > 0
    readonly property real padding: Theme.dp(14)
    readonly property bool stacked: width < Theme.sp(280)

    Layout.fillWidth: true
    implicitHeight: words.height + 2 * padding + (due && stacked ? start.height : 0)
    visible: news.text !== ""
    radius: Theme.dp(16)
    color: due ? Theme.tonal : Theme.surface
    border.color: Theme.highContrast ? Theme.line : color

    Column {
        id: words

        x: card.padding
        y: card.padding
        width: card.width - 2 * x - (card.due && !card.stacked ? start.width + Theme.gap : 0)
        spacing: Theme.dp(3)

        Heading {
            width: words.width
            text: qsTr("Mixed review")
            color: card.due ? Theme.accent : Theme.text
            font.pixelSize: Theme.sp(16)
        }

        BodyText {
            id: news

            objectName: "reviewNews"
            width: words.width
            text: card.app.course.reviewNews
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }

    PillButton {
        id: start

        objectName: "startReview"
        x: card.stacked ? card.padding : card.width - width - card.padding
        y: card.stacked ? words.y + words.height + Theme.dp(4) : Math.round((card.height - height) / 2)
        visible: card.due
        horizontalPadding: Theme.dp(24)
        primary: true
        text: qsTr("Start")

        Accessible.name: qsTr("Start the mixed review")

        onClicked: card.app.showPage("MixedReviewPage", {})
    }
}

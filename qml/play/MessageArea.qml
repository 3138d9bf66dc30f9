pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Shows the most pressing message, and has screen readers say it. It is laid out in the page's coordinates.
Item {
    id: area

    required property Actions actions
    required property PlayLayout layout
    required property HintModel hint
    readonly property bool hinting: hint.thinking || hint.explanation.stage !== Explanation.Hidden
    readonly property AppModel app: actions.app
    readonly property MessageCard card: loader.item as MessageCard
    readonly property string spoken: card ? card.title + "\n" + card.text : idle.trouble

    signal cardShown

    // Closes the card, if there is one that can be closed.
    function dismiss(): bool {
        const closable = card !== null && card.closable;
        if (closable)
            card.closed();
        return closable;
    }

    onSpokenChanged: announcement.restart()

    Soon {
        id: announcement

        onTriggered: area.app.platform.announce(area.spoken.trim())
    }

    Place {
        at: area.layout.message
        visible: !area.layout.tiny && !area.card

        IdleMessage {
            id: idle

            anchors.fill: parent
            actions: area.actions
            roomy: area.layout.roomy
        }
    }

    Lazy {
        id: loader

        readonly property rect reserved: area.layout.message
        readonly property rect limit: area.layout.messageLimit
        // A chain's card keeps one size from link to link.
        readonly property real wanted: area.hint.explanation.linkCount > 0 ? Theme.sp(area.layout.wide ? 180 : 232) : implicitHeight

        x: reserved.x
        y: Math.min(reserved.y, limit.y + limit.height - height)
        width: reserved.width
        height: Math.min(limit.height, Math.max(area.layout.roomy ? reserved.height : 0, wanted))
        sourceComponent: {
            if (area.app.dealer.busy && patience.over)
                return dealing;
            if (area.hinting)
                return hintCard;
            if (area.app.notices.text !== "")
                return notice;
            if (area.app.game.won)
                return win;
            if (area.app.review.outcome !== ReviewModel.Closed)
                return reviewing;
            return null;
        }
        onLoaded: area.cardShown()
    }

    // Most deals are instant, and a card would only flicker.
    Timer {
        id: patience

        property bool over: false
        readonly property bool busy: area.app.dealer.busy

        interval: 250
        onTriggered: over = true
        onBusyChanged: {
            over = false;
            running = busy;
        }
    }

    Component {
        id: dealing

        MessageCard {
            objectName: "dealingCard"
            title: qsTr("Looking for a puzzle…")
            onClosed: area.app.dealer.cancel()

            PillButton {
                objectName: "cancelDeal"
                text: qsTr("Cancel")
                onClicked: area.app.dealer.cancel()
            }
        }
    }

    Component {
        id: hintCard

        HintCard {
            hint: area.hint
        }
    }

    Component {
        id: notice

        MessageCard {
            objectName: "noticeCard"
            text: area.app.notices.text
            onClosed: area.app.notices.dismiss()
        }
    }

    Component {
        id: win

        WinCard {
            actions: area.actions
        }
    }

    Component {
        id: reviewing

        ReviewCard {
            review: area.app.review
        }
    }
}

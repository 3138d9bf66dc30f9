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
    readonly property Message card: loader.item as Message
    readonly property string spoken: card ? card.title + "\n" + card.spokenText : idle.trouble
    readonly property rect cover: card ? loader.place : Qt.rect(0, 0, 0, 0)
    // In a tiny window a card lies over the board, so it can be put away to see an answer or a hint.
    property bool tuckedAway: false
    property bool idleHidden: false
    property bool sharesRoom: false // With the list of steps.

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
        visible: !area.layout.tiny && !area.card && !area.idleHidden

        IdleMessage {
            id: idle

            anchors.fill: parent
            visible: !toolCard.active
            actions: area.actions
        }

        Lazy {
            id: toolCard

            anchors.fill: parent
            active: area.app.game.playable && area.app.input.mode >= InputModel.NoteColours

            sourceComponent: AnalysisCard {
                actions: area.actions.analysis
            }
        }
    }

    // Measures the sentences as the hint's card will set them.
    BodyText {
        id: reasoning

        width: area.layout.message.width - Theme.dp(24)
        visible: false
        text: area.hint.explanation.fullText
        font.pixelSize: Theme.sp(14.5)
        lineHeight: 1.1
    }

    Lazy {
        id: loader

        // A hint has room for its reasoning from the start, so its buttons hold still. In a tiny window it grows upwards.
        readonly property real wanted: !area.hinting || area.layout.tiny ? implicitHeight : Math.max(area.layout.hintHeight, area.sharesRoom ? 0 : reasoning.implicitHeight + Theme.sp(84))
        readonly property bool outlining: area.hint.explanation.lemmaCount > 0 && !area.layout.tiny && !area.sharesRoom
        readonly property rect place: area.app.game.won || outlining ? area.layout.allControls : area.layout.cardArea(wanted)

        x: place.x
        y: place.y
        width: area.layout.message.width
        height: place.height
        visible: !(area.layout.tiny && area.tuckedAway)
        sourceComponent: {
            if (dealPatience.over)
                return dealing;
            if (area.hinting)
                return hintCard;
            if (reviewPatience.over)
                return working;
            if (area.app.review.outcome !== ReviewModel.Closed)
                return reviewing;
            if (area.app.notices.text !== "")
                return notice;
            if (area.app.game.won)
                return win;
            return null;
        }
        onLoaded: {
            area.tuckedAway = sourceComponent === reviewing && area.app.review.outcome >= ReviewModel.ShowingSolution;
            area.cardShown();
        }
    }

    Place {
        at: area.layout.cardToggle

        Lazy {
            anchors.fill: parent
            active: area.layout.tiny && area.card !== null

            sourceComponent: Flow {
                IconButton {
                    id: toggle

                    objectName: "cardToggle"
                    width: Math.min(parent.width, parent.height)
                    height: width
                    text: area.tuckedAway ? qsTr("Show the message") : qsTr("Show the board")
                    glyph: area.tuckedAway ? "about" : "eye"
                    ink: Theme.accent
                    onClicked: area.tuckedAway = !area.tuckedAway
                }

                BodyText {
                    width: toggle.width
                    height: width
                    text: area.card ? area.card.counter : ""
                    font.pixelSize: 10
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignVCenter
                }
            }
        }
    }

    Patience {
        id: dealPatience

        busy: area.app.dealer.busy
    }

    Patience {
        id: reviewPatience

        busy: area.app.review.busy
    }

    Component {
        id: working

        MessageCard {
            objectName: "workingCard"
            title: qsTr("Working out the solution…")
            text: area.app.game.tooHardToJudge ? qsTr("This puzzle is hard for Nonet too, so it may take very long.") : ""
            onClosed: area.app.review.close()

            PillButton {
                objectName: "cancelReview"
                text: qsTr("Cancel")
                onClicked: area.app.review.close()
            }
        }
    }

    Component {
        id: dealing

        MessageCard {
            objectName: "dealingCard"
            title: qsTr("Looking for a puzzle…")
            onClosed: area.app.dealer.giveUp()

            PillButton {
                objectName: "cancelDeal"
                text: qsTr("Cancel")
                onClicked: area.app.dealer.giveUp()
            }
        }
    }

    Component {
        id: hintCard

        HintCard {
            app: area.app
            hint: area.hint
            sheetParent: area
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

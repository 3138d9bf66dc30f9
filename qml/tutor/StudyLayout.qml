pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// An explained board beside, or above, a card: the children are its sentences, over the `controls`.
// Where the window is too small for both, the whole page scrolls.
SubPage {
    id: page

    required property ExplainedBoard study
    default property alias sentences: words.content
    property alias controls: footer.data
    property alias stageBar: header.data
    // Shown under the card where there is room.
    property Component aside
    // Screen readers say it whenever it changes.
    property string spoken
    readonly property alias board: studyBoard

    readonly property bool wide: width >= 480 && width > height * 1.05
    readonly property bool roomy: wide && height >= 560 && width >= 760
    readonly property real margin: Theme.dp(roomy ? 20 : cramped ? 10 : 12)
    readonly property real bottomMargin: roomy ? margin : Theme.gap
    readonly property real room: view.height - margin - bottomMargin
    readonly property int side: wide ? Math.min(room, width - 3 * margin - Math.max(Theme.dp(250), width * 0.3)) : Math.min(width - 2 * margin, Math.max(Theme.dp(260), room - Theme.dp(240)))
    readonly property int panelWidth: wide ? Math.min(width - side - 3 * margin, Theme.sp(480)) : width - 2 * margin
    readonly property real panelRoom: roomy ? side : wide ? room : room - side - Theme.gap
    readonly property bool withAside: roomy && aside !== null && panelRoom >= Theme.sp(480)

    signal keyUnused(var event)

    onKeyIgnored: event => {
        event.accepted = words.scrollByKey(event.key) || view.scrollByKey(event.key);
        if (!event.accepted)
            keyUnused(event);
    }
    onSpokenChanged: {
        words.contentY = 0;
        announcement.restart();
    }

    content: ScrollColumn {
        id: view

        anchors.fill: parent

        Item {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(card.y + card.height, studyBoard.y + studyBoard.height) + page.bottomMargin

            Soon {
                id: announcement

                onTriggered: page.app.platform.announce(page.spoken.trim())
            }

            Board {
                id: studyBoard

                x: Math.round((page.width - width - (page.wide ? page.panelWidth + page.margin : 0)) / 2)
                y: page.margin
                width: page.side
                height: width
                cells: page.study.cells
                interactive: false

                ExplanationLayer {
                    anchors.fill: parent
                    board: studyBoard
                    explanation: page.study.explanation
                    margin: page.margin
                }
            }

            Card {
                id: card

                readonly property real padding: Theme.dp(page.roomy ? 16 : page.cramped ? 4 : 10)
                readonly property real frame: header.height + footer.height + 2 * padding
                readonly property real share: page.withAside ? Math.round(page.panelRoom * 0.55) : page.panelRoom

                x: page.wide ? studyBoard.x + page.side + page.margin : page.margin
                y: studyBoard.y + (page.wide ? 0 : page.side + Theme.gap)
                width: page.panelWidth
                height: share >= frame + Theme.sp(64) ? share : frame + words.implicitHeight

                Column {
                    id: header

                    x: card.padding
                    y: card.padding / 2
                    width: card.width - 2 * card.padding
                    height: visible ? implicitHeight : 0
                    // In a low window the sentences need the room.
                    visible: page.roomy || page.height >= Theme.sp(700)
                }

                ScrollColumn {
                    id: words

                    y: card.padding + header.height
                    width: card.width
                    height: card.height - card.frame
                    widest: width - 2 * card.padding
                    spacing: Theme.dp(page.roomy ? 8 : 4)
                }

                ColumnLayout {
                    id: footer

                    x: card.padding
                    y: card.height - height - card.padding / 2
                    width: card.width - 2 * card.padding
                    spacing: Theme.dp(page.roomy ? 8 : 2)
                }
            }

            Lazy {
                x: card.x
                y: card.y + card.height + Theme.dp(10)
                width: card.width
                height: studyBoard.y + page.panelRoom - y
                active: page.withAside
                sourceComponent: page.aside
            }
        }
    }
}

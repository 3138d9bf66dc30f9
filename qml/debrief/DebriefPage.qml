pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// Replays a finished game, with each move's credit.
StudyLayout {
    id: page

    // Where it is empty, the game on the board is shown.
    property string resultId
    property int firstMove: 0
    property bool playing: false
    readonly property int buttonWidth: Theme.dp(width < 300 ? 36 : 48)
    readonly property DebriefModel debrief: DebriefModel {
        game: page.app.game
        library: page.app.library
        preferences: page.app.preferences
    }
    readonly property ReplayModel replay: ReplayModel {
        debrief: page.debrief
    }
    readonly property Soon pace: Soon {
        onTriggered: page.playOn()
    }

    function seek(move: int): void {
        playing = false;
        replay.goTo(move);
    }

    function togglePlaying(): void {
        playing = !playing;
        if (playing && replay.index === replay.lastIndex)
            replay.goTo(0);
        playOn();
    }

    function playOn(): void {
        playing = playing && visible;
        if (!playing)
            return;
        replay.goTo(replay.index + 1);
        playing = replay.index < replay.lastIndex;
        pace.interval = !replay.concludes ? 200 : replay.explains ? 2500 : 800;
        pace.restart();
    }

    title: qsTr("How it went")
    study: replay
    spoken: playing ? "" : heading.text + "\n" + (replay.index === 0 ? debrief.summary : replay.text + "\n" + replay.explanation.spoken)

    Component.onCompleted: {
        debrief.open(resultId);
        replay.goTo(firstMove);
    }

    onKeyUnused: event => {
        event.accepted = [Qt.Key_Home, Qt.Key_End, Qt.Key_Space, Qt.Key_MediaTogglePlayPause].includes(event.key);
        if (event.key === Qt.Key_Home || event.key === Qt.Key_End)
            seek(event.key === Qt.Key_Home ? 0 : replay.lastIndex);
        else if (event.accepted)
            togglePlaying();
    }

    aside: Card {
        visible: page.debrief.hasMoves

        ScrollColumn {
            anchors.fill: parent
            padding: Theme.margin

            DebriefSummary {
                app: page.app
                debrief: page.debrief
            }
        }
    }

    controls: [
        Flow {
            Layout.fillWidth: true
            visible: page.replay.explanation.linkCount > 0

            LinkStepper {
                explanation: page.replay.explanation
            }
        },
        PauseChart {
            Layout.preferredHeight: Theme.dp(page.panelRoom >= Theme.sp(380) ? 84 : 58)
            Layout.bottomMargin: Theme.dp(6)
            visible: bars.length > 0 && page.panelRoom >= Theme.sp(260)
            debrief: page.debrief
            current: page.replay.index
            onChosen: move => page.seek(move)
        },
        RowLayout {
            enabled: page.debrief.hasMoves
            spacing: 0

            IconButton {
                objectName: "playReplay"
                Layout.preferredWidth: page.buttonWidth
                text: page.playing ? qsTr("Pause") : qsTr("Play", "a replay")
                glyph: page.playing ? "pause" : "play"
                ink: Theme.accent
                fill: Theme.tonal
                onClicked: page.togglePlaying()
            }

            IconButton {
                objectName: "previousMove"
                Layout.preferredWidth: page.buttonWidth
                text: qsTr("Previous move")
                glyph: "previous"
                enabled: page.replay.index > 0
                autoRepeat: true
                focusPolicy: Qt.NoFocus
                onClicked: slider.nudge(-1)
            }

            ValueSlider {
                id: slider

                objectName: "moveSlider"
                Layout.fillWidth: true
                focus: true
                to: page.replay.lastIndex
                current: page.replay.index
                label: qsTr("Move")
                onChosen: value => page.seek(value)

                // The slider keeps Left and Right, so a remote could not reach the button beside it.
                Keys.onPressed: event => {
                    event.accepted = Navigation.isConfirmKey(event.key);
                    if (event.accepted)
                        page.togglePlaying();
                }
            }

            IconButton {
                objectName: "nextMove"
                Layout.preferredWidth: page.buttonWidth
                text: qsTr("Next move")
                glyph: "next"
                enabled: page.replay.index < page.replay.lastIndex
                autoRepeat: true
                focusPolicy: Qt.NoFocus
                onClicked: slider.nudge(1)
            }
        }
    ]

    headerButtons: [
        LegendButton {
            visible: page.replay.explains && page.width >= 300
            app: page.app
        },
        IconButton {
            objectName: "explainMoves"
            visible: page.debrief.hasMoves
            text: qsTr("Show the reasons")
            glyph: "hint"
            marked: page.replay.explains
            onClicked: page.replay.explains = !page.replay.explains

            Accessible.checkable: true
        }
    ]

    CountedHeading {
        id: heading

        objectName: "moveTitle"
        text: page.debrief.hasMoves ? page.replay.title : qsTr("The moves of this game are not on this device.")
        counter: page.debrief.hasMoves ? page.replay.index + " / " + page.replay.lastIndex : ""
    }

    Paragraph {
        objectName: "moveText"
        text: page.replay.text + (page.replay.explanation.text !== "" ? "\n" + page.replay.explanation.text : "")

        Accessible.name: page.replay.text + "\n" + page.replay.explanation.spoken
    }

    LemmaList {
        explanation: page.replay.explanation
    }

    TextButton {
        objectName: "explainMove"
        Layout.leftMargin: -horizontalPadding
        Layout.maximumWidth: page.panelWidth - Theme.margin
        horizontalPadding: Theme.dp(4)
        visible: page.replay.hasReason && !page.replay.explains && !page.playing
        text: qsTr("Show why")
        focusPolicy: Qt.NoFocus
        onClicked: page.replay.explains = true
    }

    DebriefSummary {
        visible: page.replay.index === 0 && !page.withAside
        app: page.app
        debrief: page.debrief
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

SubPage {
    id: page

    title: qsTr("Recent games")

    onKeyIgnored: event => event.accepted = grid.moveByKey(event.key)

    Component.onCompleted: games.load()

    RecentModel {
        id: games

        library: page.app.library
        game: page.app.game
        platform: page.app.platform
    }

    ColumnLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width - Theme.gap, Theme.sp(1048))
        height: parent.height
        visible: grid.count > 0 || games.problem !== ""

        Remark {
            Layout.margins: Theme.gap
            platform: page.app.platform
            failed: true
            text: games.problem
        }

        PuzzleGrid {
            id: grid

            Layout.fillWidth: true
            Layout.fillHeight: true
            model: games

            delegate: PuzzleTile {
                deletable: true
                onOpened: games.resume(index)
                onDeleteRequested: {
                    question.row = index;
                    question.text = heading + "\n" + detail;
                    question.show(true);
                }
            }
        }
    }

    ScrollColumn {
        objectName: "noGames"
        anchors.centerIn: parent
        width: parent.width
        height: Math.min(implicitHeight, parent.height)
        visible: grid.count === 0
        padding: Theme.margin
        widest: Theme.sp(380)
        spacing: Theme.gap

        Icon {
            Layout.alignment: Qt.AlignHCenter
            implicitWidth: Theme.dp(48)
            name: "clock"
            color: Theme.muted
        }

        Heading {
            Layout.fillWidth: true
            text: qsTr("No games in progress")
            horizontalAlignment: Text.AlignHCenter
        }

        BodyText {
            Layout.fillWidth: true
            text: qsTr("When you start another game, the one you were playing waits for you here.")
            color: Theme.muted
            horizontalAlignment: Text.AlignHCenter
        }
    }

    DeleteSheet {
        id: question

        property int row

        parent: page
        title: qsTr("Delete this game?")
        onConfirmed: {
            games.discard(row);
            page.app.platform.announce(qsTr("Game deleted."));
        }
    }
}

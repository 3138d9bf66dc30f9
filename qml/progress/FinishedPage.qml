pragma ComponentBehavior: Bound
import QtQuick
import Nonet

SubPage {
    id: page

    title: qsTr("Finished games")

    onKeyIgnored: event => event.accepted = grid.moveByKey(event.key)

    FinishedModel {
        id: games

        library: page.app.library
        opener: page.app.opener
        platform: page.app.platform
        onReviewRequested: resultId => page.app.showPage("DebriefPage", { "resultId": resultId })
    }

    PuzzleGrid {
        id: grid

        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width - Theme.gap, Theme.sp(1048))
        height: parent.height
        model: games

        delegate: PuzzleTile {
            onOpened: games.open(index)
        }
    }
}

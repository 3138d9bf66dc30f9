import QtQuick
import QtQuick.Layouts
import Nonet

// How much of the board is left, and how long the puzzle takes most people.
Item {
    id: progress

    required property GameModel game
    required property bool timed

    Layout.fillWidth: true
    implicitHeight: line.y + line.height + Theme.dp(2)

    Heading {
        id: left

        objectName: "cellsLeft"
        text: qsTr("%n cell(s) to go", "", progress.game.emptyCount)
    }

    BodyText {
        objectName: "typicalTime"
        anchors.right: parent.right
        anchors.baseline: left.baseline
        visible: progress.timed && progress.game.typicalMinutes > 0 && left.width + width + Theme.gap <= progress.width
        text: qsTr("%1 min is typical").arg(progress.game.typicalMinutes)
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    ProgressLine {
        id: line

        y: left.height + Theme.dp(6)
        width: progress.width
        label: left.text
        value: progress.game.progress
    }
}

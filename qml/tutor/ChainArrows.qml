pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The links of an explanation over a board. The one being read is the boldest.
Item {
    id: arrows

    required property BoardBase board
    required property Explanation explanation
    property var paths: ({})

    objectName: "chainArrows"

    onWidthChanged: routing.restart()
    onHeightChanged: routing.restart()

    Connections {
        target: arrows.explanation

        function onChanged(): void {
            routing.restart();
        }
    }

    // Arrows bend round the notes, so they wait until those are in place.
    Soon {
        id: routing

        Component.onCompleted: restart()
        onTriggered: arrows.paths = arrows.explanation.arrows(arrows.board.cells, Qt.size(arrows.width, arrows.height), (cell, digit) => arrows.board.notePoint(cell, digit))
    }

    Repeater {
        model: arrows.paths.earlier ?? []

        ArrowStrand {
            required property var modelData

            anchors.fill: parent
            drawn: modelData
            weight: Math.max(1, arrows.board.cellSide / 60)
        }
    }

    Repeater {
        model: arrows.paths.current ?? []

        ArrowStrand {
            required property var modelData

            anchors.fill: parent
            drawn: modelData
            weight: Math.max(1.5, arrows.board.cellSide / (arrows.explanation.link > 0 ? 18 : 30))
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The player's links over a board, drawn as a hint's are but without heads. One that fails has a cross.
Item {
    id: links

    required property BoardBase board
    required property DrawnChain chain
    property var paths: ({})
    readonly property real weight: Math.max(1.5, board.cellSide / 32)
    readonly property rect grid: board.grid

    function notePoint(cell: int, digit: int): point {
        const onBoard = board.notePoint(cell, digit);
        return Qt.point(onBoard.x - grid.x, onBoard.y - grid.y);
    }

    objectName: "drawnLinks"

    onGridChanged: routing.restart()

    component Strand: ArrowStrand {
        x: links.grid.x
        y: links.grid.y
        width: links.grid.width
        height: links.grid.height
        weight: links.weight
    }

    LinkPaths {
        id: router
    }

    Connections {
        target: links.chain

        function onChanged(): void {
            routing.restart();
        }
    }

    // Links bend round the notes, so they wait until those are in place.
    Soon {
        id: routing

        Component.onCompleted: restart()
        onTriggered: links.paths = router.route(links.chain, links.board.cells, Qt.size(links.grid.width, links.grid.height), (cell, digit) => links.notePoint(cell, digit))
    }

    Strand {
        drawn: links.paths.groups ?? {}
        weight: 3 * links.weight
        ink: Theme.castLine
    }

    Strand {
        drawn: links.paths.sound ?? {}
        ink: Theme.accent
    }

    Strand {
        drawn: links.paths.faulty ?? {}
        ink: Theme.error
    }
}

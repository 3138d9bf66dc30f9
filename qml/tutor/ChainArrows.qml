pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Nonet

// The links of an explanation over a board: solid where strong, dashed where weak.
Item {
    id: arrows

    required property BoardBase board
    required property Explanation explanation
    property var paths: ({})

    component Arrows: Shape {
        id: shape

        required property var drawn
        required property color ink
        required property real weight

        ShapePath {
            strokeColor: shape.ink
            strokeWidth: shape.weight
            fillColor: "transparent"

            PathSvg {
                path: shape.drawn.strong ?? ""
            }
        }

        ShapePath {
            strokeColor: shape.ink
            strokeWidth: shape.weight
            strokeStyle: ShapePath.DashLine
            dashPattern: [2.5, 2]
            capStyle: ShapePath.FlatCap
            fillColor: "transparent"

            PathSvg {
                path: shape.drawn.weak ?? ""
            }
        }

        ShapePath {
            strokeWidth: -1
            fillColor: shape.ink
            fillRule: ShapePath.WindingFill

            PathSvg {
                path: shape.drawn.heads ?? ""
            }
        }
    }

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

    Arrows {
        anchors.fill: parent
        drawn: arrows.paths.earlier ?? {}
        ink: Theme.muted
        weight: Math.max(1, arrows.board.cellSide / 60)
    }

    Arrows {
        anchors.fill: parent
        drawn: arrows.paths.current ?? {}
        ink: Theme.accent
        weight: Math.max(1.5, arrows.board.cellSide / (arrows.explanation.link > 0 ? 24 : 34))
    }
}

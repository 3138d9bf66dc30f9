pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Nonet

// An explanation's outlines and groups, and the rings of the digits that cast their lines.
Item {
    id: picture

    required property BoardBase board
    // As Explanation gives them, measured in cells.
    required property var strokes
    readonly property size cell: Qt.size(board.cellWidth, board.cellHeight)
    readonly property real weight: Math.max(1.5, Math.min(board.cellSide / 20, Theme.dp(3)))

    component Stroke: ShapePath {
        id: stroke

        required property string svg

        fillColor: "transparent"
        capStyle: ShapePath.RoundCap

        PathSvg {
            path: stroke.svg
        }
    }

    objectName: "pictureLines"

    Shape {
        x: picture.board.grid.x
        y: picture.board.grid.y
        width: picture.board.grid.width
        height: picture.board.grid.height

        Stroke {
            svg: picture.strokes.lines
            scale: picture.cell
            strokeColor: Theme.castLine
            strokeWidth: picture.weight
        }

        Stroke {
            svg: picture.strokes.outlines
            scale: picture.cell
            strokeColor: Theme.hintOutline
            strokeWidth: picture.weight * (picture.board.outlined ? 1.1 : 1.5) // Clear of the cages' sums.
        }

        Stroke {
            svg: picture.strokes.groups
            scale: picture.cell
            strokeColor: Theme.accent
            strokeWidth: picture.weight * 0.75
        }
    }

    // Each in the colour of its case's arrows.
    Repeater {
        model: picture.strokes.petals

        Shape {
            id: petal

            required property var modelData
            readonly property color ink: Theme.caseColours[modelData.branch % Theme.caseColours.length]

            objectName: "petal" + modelData.branch
            x: picture.board.grid.x
            y: picture.board.grid.y
            width: picture.board.grid.width
            height: picture.board.grid.height

            Stroke {
                svg: petal.modelData.path
                scale: picture.cell
                strokeColor: petal.ink
                strokeWidth: picture.weight * 1.2
            }
        }
    }

    Repeater {
        model: picture.strokes.rings

        Rectangle {
            required property int modelData
            readonly property rect place: picture.board.cellRect(modelData)

            objectName: "ring" + modelData
            x: place.x + (place.width - width) / 2
            y: place.y + (place.height - height) / 2 + picture.board.digitDrop
            width: picture.board.cellSide * (picture.board.outlined ? 0.68 : 0.84)
            height: width
            radius: width / 2
            color: "transparent"
            border.color: Theme.accent
            border.width: picture.weight
        }
    }
}

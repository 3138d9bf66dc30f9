pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The whole board in miniature, with the cursor and a frame round the part that is in sight.
Rectangle {
    id: map

    required property CellModel cells
    required property rect inSight // As fractions of the board.
    readonly property real step: width / cells.size

    objectName: "boardMap"
    color: Theme.page

    Rectangle {
        anchors.fill: parent
        anchors.margins: -2
        radius: 3
        color: "transparent"
        border.color: Theme.boxLine
        border.width: 2
    }

    Repeater {
        model: map.cells.borders

        Rectangle {
            required property rect modelData

            x: Math.round(modelData.x * map.step)
            y: Math.round(modelData.y * map.step)
            z: 1
            width: Math.round(modelData.right * map.step) - x || 1
            height: Math.round(modelData.bottom * map.step) - y || 1
            color: Theme.line
        }
    }

    Rectangle {
        x: map.inSight.x * map.width
        y: map.inSight.y * map.height
        width: map.inSight.width * map.width
        height: map.inSight.height * map.height
        color: Theme.sameDigitFill
        border.color: Theme.accent
        border.width: 2
    }

    Rectangle {
        x: map.cells.cursor % map.cells.size * map.step
        y: Math.floor(map.cells.cursor / map.cells.size) * map.step
        width: map.step
        height: map.step
        visible: map.cells.cursor >= 0
        radius: width / 2
        color: Theme.accent
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Pale fills that tell neighbouring regions or cages apart.
Item {
    id: tinting

    required property BoardBase owner
    readonly property var tints: Array.from(owner.tints)
    // Red and blue are left to errors and the selection.
    readonly property var fills: ["transparent", ...Array.of(1, 3, 6, 2, 4, 7, 8).map(index => Qt.tint(Theme.surface, Qt.alpha(Theme.cellColours[index], 0.42)))]

    Repeater {
        model: tinting.tints.length

        Rectangle {
            required property int index
            readonly property rect place: tinting.owner.cellRect(index)

            objectName: "tint" + index
            x: place.x
            y: place.y
            width: place.width
            height: place.height
            color: tinting.fills[tinting.tints[index] ?? 0]
        }
    }
}

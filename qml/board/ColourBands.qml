pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// A cell's colours side by side. Their wedges share the cell's edges, in the same order, clear of its notes.
Item {
    id: bands

    required property var colours
    property bool filled: true
    property bool cued: false // Whether each has its wedges.

    Repeater {
        model: bands.filled ? bands.colours.length : 0

        Rectangle {
            required property int index
            readonly property int colour: bands.colours[index] ?? 1

            objectName: "band" + colour
            x: Math.round(bands.width * index / bands.colours.length)
            width: Math.round(bands.width * (index + 1) / bands.colours.length) - x
            height: bands.height
            color: Qt.color(Theme.cellColours[colour - 1])
        }
    }

    Repeater {
        model: bands.cued ? bands.colours.length : 0

        ColourCue {
            required property int index

            width: bands.width
            height: bands.height
            colour: bands.colours[index] ?? 1
            along: (index + 0.5) / Math.max(1, bands.colours.length)
            length: side * 0.55 / Math.max(1, bands.colours.length)
        }
    }
}

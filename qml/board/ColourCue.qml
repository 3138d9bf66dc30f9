pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Each colour also has its own pattern of ticks on the edges, for players who cannot tell the colours apart.
Item {
    id: cue

    required property int colour
    // Bits: top, right, bottom, left.
    readonly property int edges: [0, 1, 2, 4, 8, 5, 10, 9, 6, 15][colour]
    readonly property real side: Math.min(width, height)

    Repeater {
        model: 4

        Rectangle {
            required property int index
            readonly property real weight: Math.max(2, Math.round(cue.side * 0.05))

            x: index === 3 ? 2 : index === 1 ? cue.width - width - 2 : (cue.width - width) / 2
            y: index === 0 ? 2 : index === 2 ? cue.height - height - 2 : (cue.height - height) / 2
            width: index % 2 === 0 ? cue.side * 0.3 : weight
            height: index % 2 === 0 ? weight : cue.side * 0.3
            visible: (cue.edges >> index & 1) !== 0
            radius: weight / 2
            color: Theme.muted
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Each colour also has its own pattern of ticks on the edges, for players who cannot tell the colours apart.
Item {
    id: cue

    required property int colour
    property real inset: 2
    property real weight: Math.max(2, Math.round(side * 0.05))
    property real length: side * 0.3
    property real along: 0.5 // Where on its edge a tick is, as a fraction.
    property color ink: Theme.muted
    // Bits: top, right, bottom, left.
    readonly property int edges: [0, 1, 2, 4, 8, 5, 10, 9, 6, 15][colour]
    readonly property real side: Math.min(width, height)

    Repeater {
        model: 4

        Rectangle {
            required property int index

            x: index === 3 ? cue.inset : index === 1 ? cue.width - width - cue.inset : cue.width * cue.along - width / 2
            y: index === 0 ? cue.inset : index === 2 ? cue.height - height - cue.inset : cue.height * cue.along - height / 2
            width: index % 2 === 0 ? cue.length : cue.weight
            height: index % 2 === 0 ? cue.weight : cue.length
            visible: (cue.edges >> index & 1) !== 0
            radius: cue.weight / 2
            color: cue.ink
        }
    }
}

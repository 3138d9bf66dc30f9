import QtQuick
import QtQuick.Shapes
import Nonet

// Each colour also has its own pattern of wedges on the edges, for players who cannot tell the colours apart.
// A stroke would be taken for a 1.
Item {
    id: cue

    required property int colour
    property real length: side * 0.22
    property real depth: Math.min(length * 0.6, side * 0.1)
    property real along: 0.5 // Where on its edge a wedge is, as a fraction.
    property real blunt: 0 // The share of its length that a wedge keeps at its tip.
    property color ink: Theme.muted
    // Bits: top, right, bottom, left.
    readonly property int edges: [0, 1, 2, 4, 8, 5, 10, 9, 6, 15][colour]
    readonly property real side: Math.min(width, height)

    function wedge(edge: int): string {
        const corners = [[-length / 2, 0], [-blunt * length / 2, depth], [blunt * length / 2, depth], [length / 2, 0]];
        const points = Array.from(corners).map(([aside, inward]) => edge % 2 === 0 ? `${width * along + aside} ${edge === 0 ? inward : height - inward}` : `${edge === 3 ? inward : width - inward} ${height * along + aside}`);
        return `M${points[0]}L${points[1]}L${points[2]}L${points[3]}Z`;
    }

    // Apart from the item that is measured, since newer Qts size a Shape by its path.
    Shape {
        ShapePath {
            strokeWidth: -1
            fillColor: cue.ink

            PathSvg {
                path: Array.of(0, 1, 2, 3).reduce((drawn, edge) => cue.edges >> edge & 1 ? drawn + cue.wedge(edge) : drawn, "")
            }
        }
    }
}

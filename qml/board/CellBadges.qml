import QtQuick
import QtQuick.Shapes
import Nonet

// The cues that go with a cell's colour: a corner mark for an error, and a stroke through a wrong digit.
ColourCue {
    id: badges

    required property bool flagged
    required property bool struck

    Shape {
        x: parent.width
        visible: badges.flagged

        ShapePath {
            strokeWidth: -1
            fillColor: Theme.error

            PathPolyline {
                path: [Qt.point(0, 0), Qt.point(0, badges.side * 0.26), Qt.point(-badges.side * 0.26, 0), Qt.point(0, 0)]
            }
        }
    }

    Rectangle {
        anchors.centerIn: parent
        width: Math.hypot(parent.width, parent.height) * 0.8
        height: Math.max(1, badges.side * 0.018)
        visible: badges.struck
        rotation: Math.atan2(parent.height, parent.width) * 180 / Math.PI
        antialiasing: true
        color: Theme.error
    }
}

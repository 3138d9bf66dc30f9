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
        width: badges.side * 0.7
        height: Math.max(1, badges.side * 0.03)
        visible: badges.struck
        rotation: 35
        antialiasing: true
        color: Theme.error
    }
}

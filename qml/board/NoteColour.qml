import QtQuick
import Nonet

// Behind a coloured candidate. It has the wedges of the same colour in a cell, as dark edges.
Rectangle {
    id: chip

    required property int colour

    radius: height / 5
    color: Qt.color(Theme.noteColours[colour - 1])

    ColourCue {
        anchors.fill: parent
        colour: chip.colour
        blunt: 1
        depth: Math.max(1.5, Math.round(side / 10))
        length: side * 0.7
        ink: Theme.text
    }
}

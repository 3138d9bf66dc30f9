pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Chooses the colour for candidates.
Row {
    id: row

    required property AnalysisPen pen

    Repeater {
        model: Theme.noteColours.length

        BaseButton {
            id: swatch

            required property int index

            objectName: "penColour" + (index + 1)
            width: Math.floor(row.width / Theme.noteColours.length)
            height: row.height
            radius: Theme.dp(8)
            text: qsTr("Colour %1").arg(index + 1)
            marked: row.pen.colour === index + 1
            onClicked: row.pen.colour = index + 1

            Accessible.role: Accessible.RadioButton
            Accessible.checkable: true

            contentItem: Item {
                NoteColour {
                    anchors.centerIn: parent
                    width: Math.round(Math.min(swatch.width, swatch.height) * 0.62)
                    height: width
                    colour: swatch.index + 1
                }
            }
        }
    }
}

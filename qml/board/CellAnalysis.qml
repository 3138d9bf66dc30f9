pragma ComponentBehavior: Bound
import QtQuick
import Nonet
import "digits.js" as Digits

// What the advanced tools put under a cell's notes: its colours, the filter's frame, and the colours and
// rings of single candidates.
Item {
    id: sheet

    required property BoardBase board
    // `colours`, `noteColours`, `filtered`, and the sets of digits `coloured` and `linked`.
    required property var analysis
    required property int shade
    readonly property list<int> digits: Digits.inSet(analysis.coloured | analysis.linked)

    ColourBands {
        anchors.fill: parent
        anchors.margins: sheet.shade === Shade.Selected ? sheet.board.thickLine : 0 // For the border.
        colours: sheet.analysis.colours ?? []
        filled: !sheet.board.cells.underlaid && sheet.shade !== Shade.Error
        cued: true
    }

    Rectangle {
        objectName: "filterFrame"
        anchors.fill: parent
        anchors.margins: sheet.board.cellSide < 50 ? sheet.board.thinLine : sheet.board.thickLine
        visible: sheet.analysis.filtered ?? false
        radius: sheet.board.radius / 2
        color: "transparent"
        border.color: Theme.success
        border.width: sheet.board.thinLine
    }

    Repeater {
        model: sheet.digits.length

        Item {
            id: note

            required property int index
            readonly property int digit: sheet.digits[index] ?? 1
            readonly property int colour: sheet.analysis ? sheet.analysis.noteColours[digit - 1] : 0
            readonly property point centre: sheet.board.noteOffset(digit)

            x: Math.round(centre.x - width / 2)
            y: Math.round(centre.y - height / 2)
            width: Math.round(sheet.board.noteSlot * 0.92)
            height: width

            NoteColour {
                objectName: "noteColour" + note.digit
                anchors.fill: parent
                visible: note.colour !== 0
                colour: Math.max(1, note.colour)
            }

            Rectangle {
                anchors.fill: parent
                anchors.margins: -1
                visible: (sheet.analysis.linked >> (note.digit - 1) & 1) !== 0
                radius: width / 2
                color: "transparent"
                border.color: Theme.accent
            }
        }
    }
}

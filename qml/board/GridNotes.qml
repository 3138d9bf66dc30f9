pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Notes in their fixed places, with the marks of an explanation.
Item {
    id: notes

    required property BoardBase board
    // Sets of digits; bit 0 is the digit 1.
    required property int shown
    required property int marked
    required property int placed
    required property int removed
    required property int contrary
    readonly property int highlighted: shown & (1 << board.cells.highlightedDigit) >> 1
    readonly property real slot: board.cellSide / board.cells.noteColumns

    Repeater {
        model: notes.board.size

        Text {
            id: note

            required property int index
            readonly property int bit: 1 << index
            readonly property point centre: notes.board.noteOffset(index + 1)
            readonly property bool marked: (notes.marked & bit) !== 0
            readonly property bool highlighted: (notes.highlighted & bit) !== 0

            objectName: "note" + (index + 1)
            x: Math.round(centre.x - width / 2)
            y: Math.round(centre.y - height / 2)
            visible: (notes.shown & bit) !== 0
            text: index + 1
            color: marked && mark.item ? (mark.item as NoteMark).ink : highlighted ? Theme.accent : Theme.muted
            font.pixelSize: Math.max(1, Math.round(notes.slot * 0.8))
            font.weight: marked || highlighted ? Font.Bold : Font.Normal
            textFormat: Text.PlainText

            Lazy {
                id: mark

                anchors.centerIn: parent
                width: notes.slot
                height: width
                z: -1
                active: note.marked

                sourceComponent: NoteMark {
                    placed: (notes.placed & note.bit) !== 0
                    removed: (notes.removed & note.bit) !== 0
                    contrary: (notes.contrary & note.bit) !== 0
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Nonet
import "digits.js" as Digits

// Notes in their fixed places, with the marks of an explanation. Where a large board leaves those places
// too small to read, a few notes close ranks and grow, and an answer on its own takes the middle.
Item {
    id: notes

    required property BoardBase board
    // Sets of digits; bit 0 is the digit 1.
    required property int shown
    required property int marked
    required property int placed
    required property int removed
    required property int contrary
    required property int extra
    required property int dimmed
    required property int coloured
    required property int underlined // Corner notes, whose corners are taken.
    required property bool pinned
    readonly property int highlighted: shown & (1 << board.cells.highlightedDigit) >> 1
    readonly property var packed: board.size > 9 && board.noteSize < 8 && marked === 0 && !pinned ? Digits.inSet(shown) : []
    readonly property bool loneAnswer: !pinned && shown === placed && board.noteSlot < 11 && (board.outlined || board.size > 9)
    readonly property int packedColumns: loneAnswer ? 1 : packed.length === 0 || packed.length > 9 ? 0 : packed.length > 4 ? 3 : 2
    readonly property real textSize: loneAnswer ? board.cellSide * board.noteArea.height * 0.72 : packedColumns > 0 ? board.cellSide * board.noteArea.height * 0.95 / packedColumns : board.noteSize

    Repeater {
        model: notes.board.size

        Text {
            id: note

            required property int index
            readonly property int bit: 1 << index
            readonly property point centre: notes.packedColumns > 0 ? notes.board.placeOffset(Math.max(0, notes.packed.indexOf(index + 1)), notes.packedColumns, notes.packedColumns) : notes.board.noteOffset(index + 1)
            readonly property bool marked: (notes.marked & bit) !== 0
            readonly property bool highlighted: (notes.highlighted & bit) !== 0

            objectName: "note" + (index + 1)
            x: Math.round(centre.x - width / 2)
            y: Math.round(centre.y - height / 2)
            visible: (notes.shown & bit) !== 0
            text: Digits.symbol(index + 1)
            color: (notes.coloured & bit & (notes.removed | ~notes.marked)) !== 0 ? Theme.textOnNoteColour : marked && mark.item ? (mark.item as NoteMark).ink : highlighted ? Theme.accent : (notes.dimmed & bit) !== 0 ? Theme.dimmed : notes.dimmed !== 0 ? Theme.text : Theme.muted
            font.pixelSize: Math.max(1, Math.round(notes.textSize))
            font.weight: marked || highlighted ? Font.Bold : Font.Normal
            font.underline: (notes.underlined & bit) !== 0
            textFormat: Text.PlainText

            Lazy {
                id: mark

                anchors.centerIn: parent
                width: notes.loneAnswer ? notes.textSize * 1.2 : Math.max(notes.board.noteSlot, notes.textSize * 1.1)
                height: notes.loneAnswer ? width : notes.board.noteSlot
                z: -1
                active: note.marked

                sourceComponent: NoteMark {
                    kind: notes.placed & note.bit ? NoteMark.Placed : notes.removed & note.bit ? NoteMark.Removed : notes.contrary & note.bit ? NoteMark.Contrary : notes.extra & note.bit ? NoteMark.Extra : NoteMark.Key
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Whatever most cells lack is loaded on demand, since 81 of these are built before the first frame.
Rectangle {
    id: cell

    required property BoardBase owner
    required property int index
    required property int digit
    required property bool given
    required property bool revealed
    required property int notes
    required property int cornerNotes
    required property int keyNotes
    required property int contraryNotes
    required property int removedNotes
    required property int placedNotes
    required property int colour
    required property int shade
    required property bool selected
    required property bool clash
    required property bool wrong
    required property string description

    readonly property rect place: owner.cellRect(index)
    readonly property int markedNotes: keyNotes | contraryNotes | removedNotes | placedNotes
    readonly property bool notesCentred: markedNotes === 0 && (owner.centreNotes || cornerNotes !== 0)
    readonly property int placedInGrid: digit !== 0 || notesCentred ? 0 : notes | markedNotes
    readonly property color shadeFill: [Theme.surface, Theme.peerFill, Theme.sameDigitFill, Theme.selectionFill, Theme.errorFill, Theme.hintFill][shade]

    function glow(delay: int): void {
        effects.active = true;
        (effects.item as CellEffects).glow(delay);
    }

    function shake(): void {
        effects.active = true;
        (effects.item as CellEffects).shake();
    }

    objectName: "cell" + index
    x: place.x
    y: place.y
    width: place.width
    height: place.height
    color: colour !== 0 && shade < CellModel.Error ? Theme.cellColours[colour - 1] : shadeFill
    border.color: Theme.accent
    border.width: selected && index !== owner.cells.cursor ? owner.thickLine : 0
    focus: index === owner.cells.cursor

    Accessible.role: owner.interactive ? Accessible.Button : Accessible.StaticText
    Accessible.name: description
    Accessible.focusable: owner.interactive
    Accessible.selected: selected
    Accessible.onPressAction: {
        owner.cellPressed(index, false);
        owner.cellTapped(index);
    }

    Lazy {
        id: effects

        anchors.fill: parent
        active: false

        sourceComponent: CellEffects {
            shaken: label
        }
    }

    Lazy {
        anchors.fill: parent
        active: cell.colour !== 0 || cell.clash || cell.wrong

        sourceComponent: CellBadges {
            colour: cell.colour
            flagged: cell.clash || cell.wrong
            struck: cell.wrong
        }
    }

    Lazy {
        anchors.fill: parent
        active: cell.placedInGrid !== 0

        sourceComponent: GridNotes {
            board: cell.owner
            shown: cell.placedInGrid
            marked: cell.markedNotes
            placed: cell.placedNotes
            removed: cell.removedNotes
            contrary: cell.contraryNotes
        }
    }

    Lazy {
        anchors.fill: parent
        active: cell.digit === 0 && cell.notesCentred && (cell.notes | cell.cornerNotes) !== 0

        sourceComponent: SolverNotes {
            board: cell.owner
            centreBits: cell.notes
            cornerBits: cell.cornerNotes
        }
    }

    Text {
        id: label

        objectName: "digit"
        width: parent.width
        height: parent.height
        opacity: cell.digit !== 0 ? 1 : 0
        color: cell.given ? Theme.text : cell.revealed ? Theme.success : cell.clash || cell.wrong ? Theme.error : Theme.accent
        font.pixelSize: Math.max(1, Math.round(cell.owner.cellSide * 0.6))
        font.weight: cell.given ? Font.DemiBold : Font.Normal
        font.underline: cell.revealed && Theme.highContrast
        textFormat: Text.PlainText
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter

        // An erased digit keeps its text while it fades.
        Binding on text {
            when: cell.digit !== 0
            value: cell.digit
            restoreMode: Binding.RestoreNone
        }

        Behavior on opacity {
            enabled: Theme.animates

            NumberAnimation {
                duration: 130
                easing.type: Easing.OutCubic
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Nonet
import "digits.js" as Digits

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
    required property int extraNotes
    required property int dimmedNotes
    required property int colour
    required property int shade
    required property bool selected
    required property bool clash
    required property bool wrong
    required property var analysis // False, or as CellAnalysis takes it.
    required property string description

    readonly property rect place: owner.cellRect(index)
    readonly property int markedNotes: keyNotes | contraryNotes | removedNotes | placedNotes | extraNotes
    readonly property bool badged: colour !== 0 || clash || wrong || analysis !== false
    property bool animated: false

    function effects(): CellEffects {
        animated = true;
        return (extras.item as CellExtras).effects();
    }

    objectName: "cell" + index
    x: place.x
    y: place.y
    width: place.width
    height: place.height
    color: owner.cells.underlaid ? "transparent" : owner.fillOf(shade, colour)
    border.color: selected ? Theme.accent : Theme.hintRim
    border.width: (selected ? index !== owner.cells.cursor : shade === Shade.Hint) ? owner.thickLine : 0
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
        id: extras

        width: cell.width
        height: cell.height
        active: cell.animated || cell.badged || (cell.notes | cell.cornerNotes | cell.markedNotes) !== 0

        sourceComponent: CellExtras {
            board: cell.owner
            label: digitLabel
            colour: cell.colour
            analysis: cell.analysis
            shade: cell.shade
            clash: cell.clash
            wrong: cell.wrong
            notes: cell.notes
            cornerNotes: cell.cornerNotes
            markedNotes: cell.digit === 0 ? cell.markedNotes : 0
            contraryNotes: cell.contraryNotes
            removedNotes: cell.removedNotes
            placedNotes: cell.placedNotes
            extraNotes: cell.extraNotes
            dimmedNotes: cell.dimmedNotes
        }
    }

    Text {
        id: digitLabel

        objectName: "digit"
        y: Math.round(cell.owner.digitDrop)
        width: parent.width
        height: parent.height
        text: cell.digit !== 0 ? Digits.symbol(cell.digit) : text // An erased digit keeps its text while it fades.
        opacity: cell.digit !== 0 ? 1 : 0
        color: cell.given ? Theme.text : cell.revealed ? Theme.success : cell.clash || cell.wrong ? Theme.error : Theme.accent
        font.pixelSize: Math.max(1, Math.round(cell.owner.digitSize))
        font.weight: cell.given ? Font.DemiBold : Font.Normal
        font.underline: cell.revealed && Theme.highContrast
        textFormat: Text.PlainText
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter

        Behavior on opacity {
            enabled: Theme.animates && !cell.given

            NumberAnimation {
                duration: 130
                easing.type: Easing.OutCubic
            }
        }
    }
}

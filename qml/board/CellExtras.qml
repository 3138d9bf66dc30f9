pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Everything in a cell but its fill and its digit. Each part is made when it is first needed.
Item {
    id: extras

    required property BoardBase board
    required property Item label
    required property int colour
    required property var analysis
    required property int shade
    required property bool clash
    required property bool wrong
    // Sets of digits; bit 0 is the digit 1.
    required property int notes
    required property int cornerNotes
    required property int markedNotes
    required property int contraryNotes
    required property int removedNotes
    required property int placedNotes
    required property int extraNotes
    required property int dimmedNotes

    readonly property int analysedNotes: analysis ? analysis.coloured | analysis.linked : 0
    readonly property bool notesCentred: (markedNotes | dimmedNotes | analysedNotes) === 0 && !board.aimsAtNotes && (board.centreNotes || cornerNotes !== 0)

    function effects(): CellEffects {
        effectsLayer.active = true;
        return effectsLayer.item as CellEffects;
    }

    Lazy {
        anchors.fill: parent
        active: extras.analysis !== false

        sourceComponent: CellAnalysis {
            board: extras.board
            analysis: extras.analysis
            shade: extras.shade
        }
    }

    Lazy {
        id: effectsLayer

        anchors.fill: parent
        active: false

        sourceComponent: CellEffects {
            shaken: extras.label
        }
    }

    Lazy {
        anchors.fill: parent
        active: extras.colour !== 0 || extras.clash || extras.wrong

        sourceComponent: CellBadges {
            colour: extras.analysis && extras.analysis.colours.length > 0 ? 0 : extras.colour
            flagged: extras.clash || extras.wrong
            struck: extras.wrong
        }
    }

    Lazy {
        anchors.fill: parent
        active: (extras.notes | extras.cornerNotes | extras.markedNotes | extras.analysedNotes) !== 0
        sourceComponent: extras.notesCentred ? centred : inGrid
    }

    Component {
        id: inGrid

        GridNotes {
            board: extras.board
            shown: extras.notes | extras.markedNotes | extras.analysedNotes | extras.cornerNotes
            pinned: extras.analysedNotes !== 0 || extras.board.aimsAtNotes
            coloured: extras.analysis ? extras.analysis.coloured : 0
            underlined: extras.cornerNotes
            marked: extras.markedNotes
            placed: extras.placedNotes
            removed: extras.removedNotes
            contrary: extras.contraryNotes
            extra: extras.extraNotes
            dimmed: extras.dimmedNotes
        }
    }

    Component {
        id: centred

        SolverNotes {
            board: extras.board
            centreBits: extras.notes
            cornerBits: extras.cornerNotes
        }
    }
}

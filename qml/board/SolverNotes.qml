pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Notes as strong solvers write them: candidates in a run at the centre, corner notes round the edge.
Item {
    id: notes

    required property BoardBase board
    required property int centreBits
    required property int cornerBits
    readonly property list<int> centre: digitsOf(centreBits)
    readonly property list<int> corners: digitsOf(cornerBits)
    // Up to four take the corners. More spread along the top and the bottom, clear of the centre.
    readonly property int perEdge: Math.max(2, Math.ceil(corners.length / 2))

    function digitsOf(bits: int): var {
        const digits = [];
        for (let digit = 1; digit <= board.size; ++digit) {
            if (bits >> (digit - 1) & 1)
                digits.push(digit);
        }
        return digits;
    }

    component Note: Text {
        required property int digit
        required property real share
        readonly property bool highlighted: notes.board.cells.highlightedDigit === digit

        text: digit
        color: highlighted ? Theme.accent : Theme.muted
        font.pixelSize: Math.max(1, Math.round(notes.board.cellSide * share))
        font.weight: highlighted ? Font.Bold : Font.Normal
        textFormat: Text.PlainText
    }

    Grid {
        anchors.centerIn: parent
        columns: notes.centre.length > 5 ? Math.ceil(notes.centre.length / 2) : 5
        rowSpacing: -notes.board.cellSide * 0.06

        Repeater {
            model: notes.centre.length

            Note {
                required property int index

                digit: notes.centre[index] ?? 0
                share: notes.centre.length > 5 && notes.corners.length > 0 ? 0.21 : 0.27
            }
        }
    }

    Repeater {
        model: notes.corners.length

        Note {
            required property int index

            objectName: "corner" + digit
            x: notes.width * (0.17 + 0.66 * (index % notes.perEdge) / (notes.perEdge - 1)) - width / 2
            y: notes.height * (index < notes.perEdge ? 0.18 : 0.83) - height / 2
            digit: notes.corners[index] ?? 0
            share: 0.25
        }
    }
}

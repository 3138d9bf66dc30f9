pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// The one vocabulary of hints, walkthroughs and lessons.
ScrollPage {
    // A meaning beside its sample, which the children draw in one cell.
    component Entry: Item {
        id: entry

        required property string text
        property color fill: Theme.surface
        default property alias sample: cell.data

        Layout.fillWidth: true
        implicitHeight: Math.max(cell.height, meaning.implicitHeight) + Theme.dp(12)

        Rectangle {
            id: cell

            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            width: 44
            height: width
            color: entry.fill
            border.color: Theme.cellLine
        }

        BodyText {
            id: meaning

            x: cell.x + cell.width + Theme.dp(12)
            anchors.verticalCenter: parent.verticalCenter
            width: entry.width - x - Theme.gap
            text: entry.text
        }
    }

    component Frame: Rectangle {
        anchors.fill: parent
        radius: 6
        color: "transparent"
    }

    component Five: ButtonLabel {
        anchors.centerIn: parent
        text: "5"
        font.pixelSize: 16
        font.weight: Font.Bold
    }

    component Note: NoteMark {
        id: note

        anchors.centerIn: parent
        width: 22
        height: width

        Five {
            color: note.ink
        }
    }

    component Arrow: ArrowStrand {
        anchors.fill: parent
        weight: 2
    }

    title: qsTr("What the marks mean")

    Section {
        title: qsTr("Cells")

        Entry {
            text: qsTr("Outline: the row, column, box or cage to look at.")

            Frame {
                border.color: Theme.hintOutline
                border.width: 3
            }
        }

        Entry {
            text: qsTr("Ring: a written digit, which cannot appear again along its line.")

            Rectangle {
                x: 29
                y: 21
                width: 14
                height: 2
                color: Theme.castLine
            }

            Rectangle {
                x: 3
                y: 9
                width: 26
                height: width
                radius: width / 2
                color: "transparent"
                border.color: Theme.accent
                border.width: 2

                Five {}
            }
        }

        Entry {
            text: qsTr("Yellow: where the result falls.")
            fill: Theme.hintFill
        }

        Entry {
            text: qsTr("Blue: the pattern.")
            fill: Theme.selectionFill
        }

        Entry {
            text: qsTr("Green, with a wedge on its edge: the pattern’s second part, or a chain’s ends.")
            fill: Qt.color(Theme.cellColours[3])

            ColourCue {
                anchors.fill: parent
                colour: 4
            }
        }

        Entry {
            text: qsTr("Shading: the cells that a digit, a pattern or a sum reaches.")
            fill: Theme.tonal
        }

        Entry {
            text: qsTr("Thin frame: a group of cells that act as one.")

            Frame {
                anchors.margins: 4
                border.color: Theme.accent
                border.width: 1.5
            }
        }
    }

    Section {
        title: qsTr("Candidates: the digits that a cell may still take")

        Entry {
            text: qsTr("Disc: part of the pattern. In a chain, it is true.")

            Note {
                kind: NoteMark.Key
            }
        }

        Entry {
            text: qsTr("Hollow square: false at this point of the reasoning.")

            Note {
                kind: NoteMark.Contrary
            }
        }

        Entry {
            text: qsTr("Diamond: set apart from the pattern, such as a fin or an extra candidate.")

            Note {
                kind: NoteMark.Extra
            }
        }

        Entry {
            text: qsTr("Struck: remove it.")

            Note {
                kind: NoteMark.Removed
            }
        }

        Entry {
            text: qsTr("Filled square: write it.")

            Note {
                kind: NoteMark.Placed
            }
        }

        Entry {
            text: qsTr("Dimmed: still possible, but not needed for this step.")

            Five {
                color: Theme.dimmed
                font.weight: Font.Normal
            }
        }
    }

    Section {
        title: qsTr("Links")

        Entry {
            text: qsTr("Solid, a strong link: if one end is false, the other is true.")

            Arrow {
                drawn: ({ "strong": "M4 22H33", "heads": "M40 22L32 18V26Z" })
            }
        }

        Entry {
            text: qsTr("Dashed, a weak link: if one end is true, the other is false.")

            Arrow {
                drawn: ({ "weak": "M4 22H33", "heads": "M40 22L32 18V26Z" })
            }
        }

        Entry {
            text: qsTr("A colour and a letter: one of several cases that are tried in turn.")

            Arrow {
                drawn: ({ "strong": "M4 22H33", "heads": "M40 22L32 18V26Z", "branch": 1, "letter": "b", "tags": [Qt.point(18, 22)] })
            }
        }
    }

    Paragraph {
        Layout.margins: Theme.gap
        text: qsTr("Two cells see each other when they cannot hold the same digit, as in one row, column or box.")
    }
}

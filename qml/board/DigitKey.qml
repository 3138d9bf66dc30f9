pragma ComponentBehavior: Bound
import QtQuick
import Nonet
import "digits.js" as Digits

// One key of the keypad. The digit 0 is the eraser, unless it is a figure of a sum.
BaseButton {
    id: key

    required property int digit
    property bool erases: digit === 0
    property int remaining: -1 // Not shown when negative.
    property bool discouraged: false
    property bool small: false // It writes a note.
    property bool colouring: false
    readonly property bool swatch: colouring && digit !== 0 && digit <= Theme.cellColours.length
    readonly property bool finished: remaining === 0 && !colouring && !marked
    readonly property real side: Math.min(width * 1.3, height)

    objectName: "key" + digit
    text: erases ? qsTr("Erase") : swatch ? qsTr("Colour %1").arg(digit) : Digits.symbol(digit)
    enabled: !colouring || digit <= Theme.cellColours.length
    radius: Math.min(Theme.radius, width / 4)
    fill: swatch ? Theme.cellColours[digit - 1] : marked ? Theme.selectionFill : discouraged || finished ? "transparent" : Theme.surface
    outline: marked ? Theme.accent : discouraged || finished ? "transparent" : Theme.line
    ink: finished ? Qt.tint(Theme.page, Qt.alpha(Theme.muted, Theme.highContrast ? 0.5 : 0.3)) : discouraged ? Theme.muted : Theme.accent

    Accessible.description: finished ? qsTr("All are placed.") : discouraged ? qsTr("It does not fit in this cell.") : remaining >= 0 && !swatch ? qsTr("%n left", "digits still to place", remaining) : ""

    contentItem: Item {
        Lazy {
            anchors.fill: parent
            active: key.erases || key.swatch
            sourceComponent: key.swatch ? cue : eraser
        }

        ButtonLabel {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: key.width < 44 && count.visible ? -key.height * 0.1 : 0
            visible: !key.erases
            text: Digits.symbol(key.digit)
            color: key.swatch ? Theme.text : key.ink
            font.pixelSize: Math.max(1, Math.round(key.side * (key.small || key.swatch ? 0.3 : key.side > 64 ? 0.4 : 0.48)))
        }

        ButtonLabel {
            id: count

            objectName: "remaining"
            x: key.width < 44 ? (parent.width - width) / 2 : parent.width - width - key.side * 0.12
            y: key.width < 44 ? parent.height - height - 2 : key.side * 0.07
            visible: key.remaining > 0 && !key.swatch
            text: key.remaining
            color: Theme.muted
            font.pixelSize: Math.max(1, Math.min(Theme.sp(11.5), Math.round(key.side * 0.22)))
        }

        Lazy {
            anchors.fill: parent
            visible: !key.marked && !key.visualFocus && !key.finished
            active: key.discouraged && key.Window.window !== null // As in Icon.

            sourceComponent: DashedOutline {
                radius: key.radius
            }
        }
    }

    Component {
        id: cue

        ColourCue {
            colour: key.digit
        }
    }

    Component {
        id: eraser

        Item {
            Icon {
                anchors.centerIn: parent
                name: "erase"
            }
        }
    }
}

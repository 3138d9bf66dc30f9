import QtQuick
import Nonet

// Behind a note: a disc if it is part of the pattern, a ring if it is the contrary part,
// a square if it is the answer, and a struck ring if it goes.
Rectangle {
    id: mark

    required property bool placed
    required property bool removed
    required property bool contrary
    readonly property color ink: removed ? Theme.error : contrary && !placed ? Theme.accent : Theme.textOnAccent

    radius: placed ? width / 5 : width / 2
    color: placed ? Theme.success : removed ? Theme.errorFill : contrary ? Theme.surface : Theme.accent
    border.color: removed ? Theme.error : Theme.accent
    border.width: placed ? 0 : Math.max(1, width / 16)

    Rectangle {
        anchors.centerIn: parent
        width: mark.width
        height: Math.max(1, mark.width / 16)
        visible: mark.removed
        rotation: 45
        antialiasing: true
        color: Theme.error
    }
}

import QtQuick
import Nonet

// Behind a note. Each meaning has its own shape, and none is a ring, which is for written digits.
Item {
    id: mark

    enum Kind { Key, Contrary, Extra, Removed, Placed }

    required property int kind
    readonly property color ink: kind === NoteMark.Removed ? Theme.error : kind === NoteMark.Contrary ? Theme.text : Theme.textOnAccent

    Rectangle {
        anchors.centerIn: parent
        width: mark.kind === NoteMark.Extra ? height : mark.width
        height: mark.kind === NoteMark.Extra ? (mark.width + mark.height) * 0.46 : mark.height
        rotation: mark.kind === NoteMark.Extra ? 45 : 0
        radius: mark.kind === NoteMark.Key ? height / 2 : height / 8
        antialiasing: true
        color: mark.kind === NoteMark.Key ? Theme.accent : mark.kind === NoteMark.Contrary ? Theme.surface : mark.kind === NoteMark.Removed ? Theme.errorFill : Theme.success
        border.color: Theme.muted
        border.width: mark.kind === NoteMark.Contrary ? Math.max(1, width / 16) : 0
    }

    Rectangle {
        anchors.centerIn: parent
        width: mark.width
        height: Math.max(1, mark.width / 16)
        visible: mark.kind === NoteMark.Removed
        rotation: 40
        antialiasing: true
        color: Theme.error
    }
}

import QtQuick
import Nonet

// Its `text` is for the tooltip and the screen reader.
BaseButton {
    id: button

    implicitWidth: Theme.touchSize
    radius: Math.min(width, height) / 2
    tip: command && command.keyName ? qsTr("%1 (%2)").arg(text).arg(command.keyName) : text

    contentItem: Item {
        Icon {
            anchors.centerIn: parent
            name: button.glyph
            color: button.ink
        }
    }
}

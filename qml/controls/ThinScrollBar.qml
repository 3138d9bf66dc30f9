import QtQuick
import QtQuick.Templates as T
import Nonet

// Stays visible while there is more to see.
T.ScrollBar {
    id: bar

    implicitWidth: Theme.dp(10)
    padding: Theme.dp(3)
    minimumSize: 0.08
    visible: size < 0.999

    Accessible.name: qsTr("Scroll bar")

    contentItem: Rectangle {
        radius: width / 2
        color: bar.pressed || bar.hovered ? Theme.muted : Theme.line
    }
}

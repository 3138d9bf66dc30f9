import QtQuick
import Nonet

Rectangle {
    anchors.fill: parent
    z: 1
    color: "transparent"
    border.color: Theme.text
    border.width: Theme.dp(2)
}

import QtQuick
import QtQuick.Layouts
import Nonet

Rectangle {
    id: line

    required property string label
    // From 0 to 1.
    required property real value

    Layout.fillWidth: true
    implicitHeight: Theme.dp(6)
    radius: height / 2
    color: Theme.highContrast ? "transparent" : Theme.line
    border.color: Theme.line

    Accessible.role: Accessible.ProgressBar
    Accessible.name: label

    Rectangle {
        width: Math.max(height, line.width * line.value)
        height: line.height
        visible: line.value > 0
        radius: line.radius
        color: Theme.accent
    }
}

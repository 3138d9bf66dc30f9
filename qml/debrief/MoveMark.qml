import QtQuick
import Nonet

// Tells a move apart in the chart: a dot for a pattern, a ring for a hint and a cross for a mistake.
Rectangle {
    id: mark

    required property string kind

    implicitWidth: Theme.dp(6)
    implicitHeight: implicitWidth
    radius: width / 2
    color: kind === "pattern" ? Theme.accent : "transparent"
    border.color: Theme.muted
    border.width: kind === "hint" ? 1 : 0

    Repeater {
        model: mark.kind === "mistake" ? 2 : 0

        Rectangle {
            required property int index

            anchors.centerIn: parent
            width: Theme.dp(8)
            height: 1.5
            rotation: 45 + 90 * index
            antialiasing: true
            color: Theme.error
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// A level as six rising bars, of which those above it are faint.
Item {
    id: bars

    required property int rank // From 0.
    readonly property int step: Theme.dp(6)

    implicitWidth: 6 * step
    implicitHeight: Theme.dp(20)

    Repeater {
        model: 6

        Rectangle {
            required property int index

            x: index * bars.step
            y: bars.height - height
            width: Theme.dp(4)
            height: Theme.dp(5 + 3 * index)
            radius: width / 2
            color: index <= bars.rank ? Theme.accent : Qt.tint(Theme.surface, Qt.alpha(Theme.accent, 0.28))
        }
    }
}

import QtQuick
import QtQuick.Templates as T
import Nonet

// Whole numbers. It only reports a change; `current` stays bound.
T.Slider {
    id: slider

    required property int current
    required property string label

    signal chosen(int value)

    function nudge(steps: int): void {
        chosen(Math.max(from, Math.min(to, current + steps * stepSize)));
    }

    implicitWidth: Theme.dp(60)
    implicitHeight: Theme.dp(44)
    stepSize: 1
    snapMode: T.Slider.SnapAlways
    focusPolicy: Qt.TabFocus
    value: Math.max(from, Math.min(to, current))
    onMoved: chosen(Math.round(value))

    Accessible.name: label
    Accessible.onIncreaseAction: nudge(1)
    Accessible.onDecreaseAction: nudge(-1)

    background: Rectangle {
        x: slider.leftPadding + knob.width / 2
        y: (slider.height - height) / 2
        width: slider.availableWidth - knob.width
        height: Theme.dp(4)
        radius: height / 2
        color: Theme.line

        Rectangle {
            width: slider.visualPosition * parent.width
            height: parent.height
            radius: height / 2
            color: Theme.accent
        }
    }

    handle: Rectangle {
        id: knob

        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        width: Theme.dp(20)
        height: width
        radius: width / 2
        color: Theme.accent

        FocusRing {
            anchors.margins: -Theme.dp(4)
            radius: width / 2
            visible: slider.visualFocus
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// A solved day has a tick, one in progress a dot, today an underline, and the chosen one a solid fill.
BaseButton {
    id: button

    required property var day // One of DailyModel.days.
    readonly property bool solved: day.solved === true
    readonly property real markSize: Math.min(Theme.dp(18), width * 0.3)

    objectName: "day" + (day.number ?? "")
    visible: day.number !== undefined
    enabled: day.future === false
    text: day.name ?? ""
    marked: day.chosen === true
    radius: Theme.dp(10)
    ink: marked ? Theme.textOnAccent : solved ? Theme.accent : enabled ? Theme.text : Theme.muted
    fill: marked ? Theme.accent : solved ? Theme.sameDigitFill : "transparent"
    hoverFill: marked ? fill : solved ? Theme.selectionFill : Theme.tonal
    pressedFill: marked ? fill : Theme.selectionFill

    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.description: day.state ?? ""

    contentItem: Item {
        ButtonLabel {
            id: number

            anchors.fill: parent
            text: button.day.number ?? ""
            color: button.ink
            font.pixelSize: Math.max(1, Math.min(Theme.bodySize, button.width / 2))
            font.weight: button.day.today || button.solved ? Font.DemiBold : Font.Normal
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.NoWrap
        }

        Rectangle {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: Math.round(number.font.pixelSize * 0.7)
            width: number.font.pixelSize
            height: Theme.dp(2)
            radius: height / 2
            visible: button.day.today === true
            color: button.ink
        }

        Lazy {
            x: parent.width - width - Theme.dp(2)
            y: Theme.dp(2)
            width: button.markSize
            height: width
            active: button.solved || button.day.started === true

            sourceComponent: Item {
                Icon {
                    objectName: "solvedMark"
                    anchors.fill: parent
                    visible: button.solved
                    name: "check"
                    color: button.ink
                }

                Rectangle {
                    anchors.centerIn: parent
                    width: parent.width / 2
                    height: width
                    radius: width / 2
                    visible: !button.solved
                    color: button.marked ? button.ink : Theme.accent
                }
            }
        }
    }
}

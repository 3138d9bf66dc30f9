pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// Where the time went: a bar for each move, as tall as the pause before it. Keys reach the same moves through the replay.
Item {
    id: chart

    required property DebriefModel debrief
    property int current: -1 // The move that the replay is at.
    readonly property var bars: Array.from(debrief.bars)
    readonly property real step: Math.min(width / Math.max(1, bars.length), Theme.dp(24))
    readonly property real floor: height - Theme.dp(11)
    readonly property int longest: bars.findIndex(bar => bar.longest)
    readonly property int reached: bars.filter(bar => bar.move <= current).length
    readonly property color gold: Theme.pick("#A87400", "#F0C250", "#FFFFFF")

    signal chosen(int move)

    objectName: "pauseChart"
    Layout.fillWidth: true
    implicitHeight: Theme.dp(58)
    visible: bars.length > 0

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("The pause before each move")

    Rectangle {
        x: Math.round((chart.reached - 1) * chart.step)
        width: Math.round(chart.step)
        height: chart.height
        radius: Theme.dp(2)
        visible: chart.reached > 0
        color: "transparent"
        border.color: Theme.text
    }

    Repeater {
        model: chart.bars

        Rectangle {
            id: bar

            required property int index
            required property var modelData

            x: Math.round((index + 0.5) * chart.step - width / 2)
            y: chart.floor - height
            width: Math.max(1, Math.round(chart.step * 0.62))
            height: Math.max(Theme.dp(3), Math.round(modelData.height * (chart.floor - Theme.dp(2))))
            radius: Math.min(Theme.dp(3), width / 2)
            color: modelData.longest ? chart.gold : modelData.kind === "pattern" ? Theme.accent : modelData.kind === "mistake" ? Theme.error : Qt.tint(Theme.surface, Qt.alpha(Theme.accent, Theme.highContrast ? 0.6 : 0.38))

            MoveMark {
                anchors.horizontalCenter: parent.horizontalCenter
                y: bar.height + Theme.dp(3)
                kind: bar.modelData.kind
            }
        }
    }

    ButtonLabel {
        readonly property real after: (chart.longest + 1) * chart.step + Theme.dp(3)

        x: after + width <= chart.width ? after : chart.longest * chart.step - width - Theme.dp(3)
        text: chart.debrief.longestPause
        color: Theme.muted
        font.pixelSize: Theme.captionSize
        wrapMode: Text.NoWrap
        style: Text.Outline // The next bar may be nearly as tall.
        styleColor: Theme.surface
    }

    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        onClicked: mouse => chart.chosen(chart.bars[Math.min(chart.bars.length - 1, Math.floor(mouse.x / chart.step))].move)
    }
}

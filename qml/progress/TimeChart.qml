pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// The latest times as bars, with the median as a dashed line and a diamond over the best.
Field {
    id: field

    required property var chart // StatisticsModel.chart
    readonly property var bars: Array.from(chart.bars ?? [])
    readonly property var ticks: Array.from(chart.ticks ?? [])
    property int pointed: -1

    onChartChanged: pointed = -1

    component Caption: ButtonLabel {
        color: Theme.muted
        font.pixelSize: Theme.captionSize
        wrapMode: Text.NoWrap
    }

    component BestMark: Rectangle {
        implicitWidth: Theme.dp(7)
        implicitHeight: implicitWidth
        rotation: 45
        color: Theme.accent
    }

    component Dashes: Row {
        id: dashes

        spacing: Theme.dp(4)

        Repeater {
            model: Math.max(0, Math.floor((dashes.width + dashes.spacing) / Theme.dp(10)))

            Rectangle {
                width: Theme.dp(10) - dashes.spacing
                height: Theme.dp(1.5)
                color: Theme.text
            }
        }
    }

    Item {
        objectName: "timeChart"
        Layout.fillWidth: true
        implicitHeight: Theme.dp(160) + Theme.sp(20)

        Accessible.role: Accessible.Chart
        Accessible.name: qsTr("Latest times")
        Accessible.description: field.bars.map(bar => bar.text).join("; ")

        Caption {
            id: widestTick

            visible: false
            text: field.ticks[2] ?? ""
        }

        Item {
            id: plot

            readonly property real step: width / Math.max(8, field.bars.length)

            anchors.fill: parent
            anchors.leftMargin: widestTick.width + Theme.gap
            anchors.topMargin: Theme.sp(12)
            anchors.bottomMargin: Theme.sp(8)

            Repeater {
                model: field.ticks.length

                Rectangle {
                    id: rule

                    required property int index

                    y: Math.round(plot.height * (1 - index / 2))
                    width: plot.width
                    height: 1
                    color: Theme.line

                    Caption {
                        anchors.right: parent.left
                        anchors.rightMargin: Theme.gap
                        anchors.verticalCenter: parent.verticalCenter
                        text: field.ticks[rule.index] ?? ""
                    }
                }
            }

            Repeater {
                model: field.bars

                Rectangle {
                    id: bar

                    required property int index
                    required property var modelData

                    x: Math.round((index + 0.5) * plot.step - width / 2)
                    y: plot.height - height
                    width: Math.max(2, Math.floor(plot.step * 0.68))
                    height: Math.max(2, Math.round(modelData.height * plot.height))
                    radius: Math.min(Theme.dp(3), width / 3)
                    color: modelData.best || index === field.pointed ? Theme.accent : Qt.tint(Theme.surface, Qt.alpha(Theme.accent, 0.6))

                    BestMark {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: -height - Theme.dp(5)
                        visible: bar.modelData.best
                    }
                }
            }

            Dashes {
                y: Math.round(plot.height * (1 - (field.chart.median ?? 0)))
                width: plot.width
            }

            MouseArea {
                anchors.fill: parent
                hoverEnabled: true
                onPositionChanged: field.pointed = Math.floor(mouseX / plot.step)
                onPressed: field.pointed = Math.floor(mouseX / plot.step)
            }
        }
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.dp(14)

        Row {
            spacing: Theme.dp(6)

            Dashes {
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.dp(18)
            }

            Caption {
                text: qsTr("Median")
            }
        }

        Row {
            spacing: Theme.dp(6)
            visible: field.bars.some(bar => bar.best)

            BestMark {
                anchors.verticalCenter: parent.verticalCenter
            }

            Caption {
                text: qsTr("Best")
            }
        }

        Caption {
            objectName: "pointedTime"
            text: field.bars[field.pointed] ? field.bars[field.pointed].text : ""
            color: Theme.accent
        }
    }

    BodyText {
        objectName: "chartSummary"
        Layout.fillWidth: true
        text: field.chart.summary ?? ""
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}

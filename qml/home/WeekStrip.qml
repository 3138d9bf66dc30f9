pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The last seven days, with a tick on each solved one and a ring round today. It leads to the calendar,
// at the day that was pressed.
BaseButton {
    id: strip

    required property var days // DailyModel.week
    readonly property real step: width / 7
    readonly property int discSize: Math.min(Theme.sp(30), step - 2)
    // A key or a screen reader presses no day in particular, and gets today.
    property int pressedDay: 6

    signal chosen(int daysAgo)

    objectName: "week"
    verticalPadding: Theme.dp(4)
    text: qsTr("Calendar of daily puzzles")
    tip: text

    Accessible.description: qsTr("%n of the last seven days solved.", "", days.filter(day => day.solved).length)

    onPressed: pressedDay = visualFocus ? 6 : Math.max(0, Math.min(6, Math.floor(pressX / step)))
    onCanceled: pressedDay = 6
    onClicked: {
        chosen(6 - pressedDay);
        pressedDay = 6;
    }

    contentItem: Row {
        Repeater {
            model: 7

            Column {
                id: column

                required property int index
                readonly property var day: strip.days[index]

                width: strip.step
                spacing: Theme.dp(4)

                ButtonLabel {
                    width: column.width
                    text: column.day.initial
                    color: Theme.muted
                    font.pixelSize: Math.max(1, Math.min(Theme.captionSize, strip.step / 2))
                    horizontalAlignment: Text.AlignHCenter
                    wrapMode: Text.NoWrap
                }

                Rectangle {
                    objectName: "week" + column.day.number
                    x: Math.round((column.width - width) / 2)
                    width: strip.discSize
                    height: width
                    radius: width / 2
                    color: column.day.solved ? Theme.success : "transparent"
                    border.color: column.day.solved ? color : column.day.today ? Theme.accent : Theme.line
                    border.width: Theme.dp(column.day.today ? 2 : 1)

                    Icon {
                        objectName: "solvedMark"
                        anchors.centerIn: parent
                        implicitWidth: Math.round(strip.discSize * 0.62)
                        visible: column.day.solved
                        name: "check"
                        color: Theme.textOnAccent
                    }

                    ButtonLabel {
                        anchors.fill: parent
                        visible: !column.day.solved
                        text: column.day.number
                        color: column.day.today ? Theme.accent : Theme.muted
                        font.pixelSize: Math.max(1, strip.discSize * 0.43)
                        font.weight: column.day.today ? Font.DemiBold : Font.Normal
                        horizontalAlignment: Text.AlignHCenter
                        wrapMode: Text.NoWrap
                    }
                }
            }
        }
    }
}

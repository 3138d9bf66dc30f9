pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

ColumnLayout {
    id: calendar

    required property DailyModel daily
    property int rowHeight: Theme.touchSize
    readonly property var days: Array.from(daily.days)
    readonly property var weekdays: Array.from(daily.weekdayNames)

    Layout.fillWidth: true
    spacing: 0

    RowLayout {
        spacing: 0

        IconButton {
            objectName: "previousMonth"
            text: qsTr("Previous month")
            glyph: "previous"
            onClicked: calendar.daily.turnMonth(-1)
        }

        Heading {
            objectName: "monthName"
            Layout.fillWidth: true
            text: calendar.daily.monthName
            horizontalAlignment: Text.AlignHCenter
        }

        IconButton {
            objectName: "nextMonth"
            enabled: calendar.daily.hasNextMonth
            text: qsTr("Next month")
            glyph: "next"
            onClicked: calendar.daily.turnMonth(1)
        }
    }

    Item {
        id: grid

        readonly property real step: width / 7
        readonly property int headerHeight: Theme.sp(24)
        readonly property int weeks: calendar.days[35].number ? 6 : calendar.days[28].number ? 5 : 4

        Layout.fillWidth: true
        implicitHeight: headerHeight + weeks * calendar.rowHeight

        Repeater {
            model: 7

            ButtonLabel {
                required property int index

                x: index * grid.step
                width: grid.step
                height: grid.headerHeight
                text: calendar.weekdays[index]
                color: Theme.muted
                font.pixelSize: Math.max(1, Math.min(Theme.captionSize, grid.step / 2.6))
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.NoWrap
            }
        }

        Repeater {
            model: 42

            CalendarDay {
                required property int index

                x: Math.round(index % 7 * grid.step) + 1
                y: grid.headerHeight + Math.floor(index / 7) * calendar.rowHeight + 1
                width: Math.floor(grid.step) - 2
                height: calendar.rowHeight - 2
                day: calendar.days[index]
                onClicked: calendar.daily.chooseDay(day.number)
            }
        }
    }
}

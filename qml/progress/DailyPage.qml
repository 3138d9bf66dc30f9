import QtQuick
import QtQuick.Layouts
import Nonet

TwoColumnPage {
    id: page

    property int daysAgo: 0 // Of the day to open at.
    readonly property DailyModel daily: DailyModel {
        timed: true
        library: page.app.library
        dealer: page.app.dealer
        platform: page.app.platform
        preferences: page.app.preferences
    }

    title: qsTr("Daily puzzle")

    headerButtons: IconButton {
        objectName: "today"
        visible: !page.daily.showsToday
        text: qsTr("Go to today")
        glyph: "calendar"
        onClicked: page.daily.chooseToday()
    }

    Component.onCompleted: daily.chooseDaysAgo(daysAgo)

    first: Section {
        MonthCalendar {
            daily: page.daily
            rowHeight: Math.max(Theme.touchSize, Math.min(page.columnWidth / 7, page.wide ? page.height / 9 : 0))
        }
    }

    second: [
        Section {
            Field {
                Heading {
                    objectName: "dayName"
                    Layout.fillWidth: true
                    text: page.daily.dayName
                }

                BodyText {
                    objectName: "dailyStatus"
                    Layout.fillWidth: true
                    text: page.daily.status
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }
            }

            Choice {
                objectName: "dailyLevel"
                Layout.topMargin: 0
                Layout.bottomMargin: 0
                values: Array.from(page.daily.puzzles).map(puzzle => puzzle.key)
                names: Array.from(page.daily.puzzles).map(puzzle => puzzle.name)
                current: page.daily.level
                onChosen: value => page.daily.level = value
            }

            Field {
                PillButton {
                    objectName: "playDaily"
                    Layout.fillWidth: true
                    primary: true
                    text: page.daily.playText
                    onClicked: page.daily.play()
                }
            }
        },
        FigureTiles {
            room: page.columnWidth
            figures: [
                { "key": "streak", "label": qsTr("Current streak"), "value": qsTr("%n day(s)", "", page.daily.currentStreak) },
                { "key": "bestStreak", "label": qsTr("Best streak"), "value": qsTr("%n day(s)", "", page.daily.bestStreak) }
            ]
        },
        BodyText {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            text: qsTr("Any level counts for the streak, as does the variant, and you can catch up on days that you missed.")
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    ]
}

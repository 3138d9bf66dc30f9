pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

HomePlace {
    id: place

    readonly property StatisticsModel statistics: StatisticsModel {
        library: place.app.library
        game: place.app.game
        platform: place.app.platform
    }

    title: qsTr("Progress")
    divisible: !statistics.empty

    component Filter: Choice {
        Layout.margins: 0
        Layout.topMargin: 0
        Layout.bottomMargin: 0
    }

    FinishedModel {
        id: finished

        most: 3
        library: place.app.library
        opener: place.app.opener
        platform: place.app.platform
        onReviewRequested: resultId => place.app.showPage("DebriefPage", { "resultId": resultId })
    }

    first: [
        FigureTiles {
            room: place.columnWidth
            figures: Array.from(place.statistics.overall)
        },
        Filter {
            objectName: "statisticsBoard"
            visible: Array.from(values).some(key => key !== "classic-9")
            values: [...place.statistics.boardKeys]
            names: [...place.statistics.boardNames]
            current: place.statistics.board
            onChosen: value => place.statistics.board = value
        },
        Filter {
            id: levels

            objectName: "statisticsLevel"
            visible: !place.statistics.empty
            values: ["all", ...place.app.dealer.levelKeys]
            names: [qsTr("All levels"), ...place.app.dealer.levelNames]
            current: place.statistics.level
            onChosen: value => place.statistics.level = value
        },
        Section {
            objectName: "noStatistics"
            visible: place.statistics.games === 0 && !place.statistics.reading

            Field {
                Layout.topMargin: Theme.dp(24)
                Layout.bottomMargin: Theme.dp(24)
                spacing: Theme.gap

                Icon {
                    Layout.alignment: Qt.AlignHCenter
                    implicitWidth: Theme.dp(48)
                    name: "chart"
                    color: Theme.accent
                }

                Heading {
                    Layout.fillWidth: true
                    text: place.statistics.empty ? qsTr("No finished games yet") : qsTr("No finished games at this level yet")
                    horizontalAlignment: Text.AlignHCenter
                }

                BodyText {
                    Layout.fillWidth: true
                    text: qsTr("Solve a puzzle, and your times will appear here.")
                    color: Theme.muted
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        },
        FigureTiles {
            visible: place.statistics.games > 0
            room: place.columnWidth
            figures: Array.from(place.statistics.figures)
        },
        Section {
            title: qsTr("Latest times")
            visible: chart.bars.length > 0

            TimeChart {
                id: chart

                chart: place.statistics.chart
            }
        },
        BodyText {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            visible: place.statistics.games > 0
            text: qsTr("A perfect game has no hints or mistakes. Lessons’ puzzles, and games in which you saw the solution, have no time here.")
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    ]

    second: [
        Section {
            title: qsTr("By level")
            visible: played.count > 0

            Repeater {
                id: played

                model: place.statistics.levels

                ListRow {
                    required property var modelData

                    objectName: "played." + modelData.key
                    text: modelData.name
                    detail: modelData.detail
                    marked: modelData.key === place.statistics.level
                    onClicked: {
                        place.statistics.level = modelData.key;
                        place.reveal(levels);
                    }
                }
            }
        },
        ShortList {
            objectName: "finished"
            visible: count > 0
            title: qsTr("Finished games")
            model: finished
            allText: qsTr("All finished games")
            onOpened: row => finished.open(row)
            onAllRequested: place.app.showPage("FinishedPage")
        },
        Section {
            title: qsTr("Lessons for the hints you needed most")
            visible: needs.count > 0

            Repeater {
                id: needs

                model: place.statistics.needs

                ListRow {
                    required property var modelData

                    objectName: "need." + modelData.key
                    text: modelData.name
                    detail: modelData.detail
                    glyph: "book"
                    onClicked: place.app.showPage("LessonPage", { "technique": modelData.key })

                    Icon {
                        implicitWidth: Theme.dp(18)
                        name: "next"
                        color: Theme.muted
                    }
                }
            }
        }
    ]
}

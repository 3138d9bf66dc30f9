pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

TwoColumnPage {
    id: page

    readonly property StatisticsModel statistics: StatisticsModel {
        library: page.app.library
        game: page.app.game
    }

    title: qsTr("Statistics")
    divisible: !statistics.empty

    component Filter: Choice {
        Layout.margins: 0
        Layout.topMargin: 0
        Layout.bottomMargin: Theme.gap
    }

    banner: [
        Filter {
            objectName: "statisticsBoard"
            visible: Array.from(values).some(key => key !== "classic-9")
            values: [...page.statistics.boardKeys]
            names: [...page.statistics.boardNames]
            current: page.statistics.board
            onChosen: value => page.statistics.board = value
        },
        Filter {
            id: levels

            objectName: "statisticsLevel"
            visible: !page.statistics.empty
            values: ["all", ...page.app.dealer.levelKeys]
            names: [qsTr("All levels"), ...page.app.dealer.levelNames]
            current: page.statistics.level
            onChosen: value => page.statistics.level = value
        }
    ]

    first: [
        Section {
            objectName: "noStatistics"
            visible: page.statistics.games === 0 && !page.statistics.reading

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
                    text: page.statistics.empty ? qsTr("No finished games yet") : qsTr("No finished games at this level yet")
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
            visible: page.statistics.games > 0
            room: page.columnWidth
            figures: Array.from(page.statistics.figures)
        },
        Section {
            title: qsTr("Latest times")
            visible: chart.bars.length > 0

            TimeChart {
                id: chart

                chart: page.statistics.chart
            }
        },
        BodyText {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            visible: page.statistics.games > 0
            text: qsTr("A perfect game has no hints or mistakes. A game in which you saw the solution has no time here.")
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    ]

    second: [
        Section {
            title: qsTr("Lessons for the hints you needed most")
            visible: needs.count > 0

            Repeater {
                id: needs

                model: page.statistics.needs

                ListRow {
                    required property var modelData

                    objectName: "need." + modelData.key
                    text: modelData.name
                    detail: modelData.detail
                    glyph: "book"
                    onClicked: page.app.showPage("LessonPage", { "technique": modelData.key })

                    Icon {
                        implicitWidth: Theme.dp(18)
                        name: "next"
                        color: Theme.muted
                    }
                }
            }
        },
        Section {
            title: qsTr("By level")
            visible: played.count > 0

            Repeater {
                id: played

                model: page.statistics.levels

                ListRow {
                    required property var modelData

                    objectName: "played." + modelData.key
                    text: modelData.name
                    detail: modelData.detail
                    marked: modelData.key === page.statistics.level
                    onClicked: {
                        page.statistics.level = modelData.key;
                        page.reveal(levels);
                    }
                }
            }
        },
        BackupSection {
            app: page.app
        }
    ]
}

pragma ComponentBehavior: Bound
import QtQuick
import Nonet

HomeCard {
    id: card

    required property AppModel app
    required property DailyModel daily
    readonly property var puzzles: Array.from(daily.puzzles)

    title: qsTr("Daily puzzles")

    corner: TextButton {
        objectName: "streak"
        text: card.daily.currentStreak > 0 ? qsTr("%n-day streak", "", card.daily.currentStreak) : qsTr("Calendar")
        glyph: "calendar"
        ink: card.daily.currentStreak > 0 ? Theme.success : Theme.accent
        onClicked: card.app.showPage("DailyPage")
    }

    WeekStrip {
        width: card.room
        days: Array.from(card.daily.week)
        onChosen: daysAgo => card.app.showPage("DailyPage", { "daysAgo": daysAgo })
    }

    TileGrid {
        id: tiles

        width: card.room

        Repeater {
            model: card.puzzles.length

            LevelTile {
                required property int index
                readonly property var puzzle: card.puzzles[index]

                objectName: "daily." + puzzle.key
                // On a row of its own, the variant takes all of it.
                width: puzzle.kind !== "" && tiles.columns < 3 ? card.room : tiles.tileWidth
                visible: puzzle.suggested
                rank: index
                kind: puzzle.kind
                text: puzzle.name
                detail: puzzle.detail
                badge: puzzle.solved ? "check" : puzzle.started ? "play" : ""
                onClicked: {
                    card.daily.level = puzzle.key;
                    if (puzzle.reviewId !== "")
                        card.app.showPage("DebriefPage", { "resultId": puzzle.reviewId });
                    else
                        card.daily.play();
                }

                Accessible.name: qsTr("Daily · %1").arg(text)
            }
        }
    }
}

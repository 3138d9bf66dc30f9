pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Each level deals a classic puzzle at once, and the last one played is outlined. If another board or
// a number of givens was chosen last, that has a button of its own instead.
HomeCard {
    id: card

    required property AppModel app
    property bool roomy: false
    readonly property DealModel dealer: app.dealer
    readonly property bool special: !dealer.classic || (app.preferences.cluesWithLevel && dealer.level !== "any")
    readonly property var levels: Array.from(dealer.levelKeys)
    readonly property var names: Array.from(dealer.levelNames)

    title: qsTr("New game")
    subtitle: dealer.classic ? "" : qsTr("Classic")

    corner: TextButton {
        objectName: "moreChoices"
        text: qsTr("More choices")
        onClicked: card.app.showPage("NewGamePage")
    }

    TileGrid {
        id: tiles

        width: card.room

        Repeater {
            model: card.levels.length

            LevelTile {
                required property int index
                readonly property string level: card.levels[index] ?? ""
                readonly property bool usual: !card.special && level === card.app.preferences.level

                objectName: "deal." + level
                width: tiles.tileWidth
                rank: card.roomy ? index : -1
                text: card.names[index] ?? ""
                detail: qsTr("about %1 min").arg(card.dealer.typicalMinutes(level))
                ink: usual ? Theme.accent : Theme.text
                fill: usual ? Theme.surface : Theme.page
                hoverFill: Theme.tonal
                outline: usual ? Theme.accent : Theme.highContrast ? Theme.cellLine : "transparent"
                onClicked: card.dealer.dealClassic(level)
            }
        }
    }

    PillButton {
        objectName: "dealChosen"
        width: card.room
        visible: card.special
        //: A kind of board and a level, such as Thermo · Hard
        text: qsTr("Play %1 · %2").arg(card.dealer.classic ? qsTr("%n given(s)", "", card.app.preferences.clues) : card.dealer.kindName).arg(card.names[card.levels.indexOf(card.dealer.level)] ?? "")
        onClicked: card.dealer.deal()
    }
}
